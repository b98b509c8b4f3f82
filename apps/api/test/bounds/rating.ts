import { LeaveRace, MyRace } from '@chaosforge/client/races';
import { eventually } from '@chaosforge/domain/testing';
import { TestRace } from '../races/racers.js';
import { select, setDeadline } from './racing.js';
import { step } from './steps.js';

/* The veteran's quick race against house bots, from its lobby to its record and a ruling on it. */

const chore = (name, options) => step(name, '', { inBatches: true, ...options });
const act = (name, idOf) =>
  step(name, (world) => `id: "${idOf(world)}", reason: "Because"`, { as: 'admin' });

async function leaveSeat({ veteran }) {
  const { myRace } = await veteran.ask(MyRace);
  if (myRace) await veteran.ask(LeaveRace, { id: myRace.id });
}

const quickRace = step('quickRace', '', {
  select: '{ id me { id } }',
  before: leaveSeat,
  then(race, world) {
    world.race = new TestRace(world.server, race, []);
    world.racerId = race.me.id;
  },
});

async function untilVerified({ race, veteran, chores, server }) {
  while ((await race.read()).status === 'RACING') {
    await chores.playHouseBots();
    await race.commit(veteran);
  }
  const queued = `SELECT FROM runs WHERE status = 'QUEUED'`;
  await eventually(async () => (await server.database.query(queued)).length === 0);
}

export const RATING = [
  quickRace,
  step('quickRace', '', { about: 'that joins', as: 'admin', select }),
  step('raceDeadlines', '', {
    about: 'that starts a quick race',
    async before(world) {
      await world.race.ask(world.admin, LeaveRace);
      await setDeadline(world);
    },
  }),
  chore('playHouseBots'),
  chore('recordRaces', { about: 'of a full room', before: untilVerified }),
  chore('recordRaces', { about: 'that rates' }),
  step('GET /api/races/:id/record', ({ race }) => race.id),
  step('me', '', {
    about: 'races',
    select: `{
      rating { rank } ratingHistory(first: 100) { after }
      races(first: 100) { nodes { place ratingChange { change } race { recordUrl } } }
    }`,
    then: ({ ratingHistory, races }) => {
      expect([ratingHistory.length, races.nodes[0].ratingChange]).toEqual([100, expect.anything()]);
    },
  }),
  ...['disqualifyRacer', 'restoreRacer'].map((name) => act(name, ({ racerId }) => racerId)),
  ...['', 'open: true'].map((filter) =>
    step('races', `first: 50 ${filter}`, { as: 'admin', select: '{ racers { place } }' }),
  ),
  step('races', ({ race }) => `before: "${race.id}"`, { as: 'admin', select: '{ id }' }),
  quickRace,
  act('cancelRace', ({ race }) => race.id),
];
