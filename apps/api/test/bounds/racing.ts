import { AddRaceBot, WatchRace } from '@chaosforge/client/races';
import { RACE_BOUNDS } from '@chaosforge/engine';
import { TestRace } from '../races/racers.js';
import { step } from './steps.js';

/* One full room, from its lobby to a rematch. The veteran hosts, the admin joins, and the rest are bots. */

// Reading every racer's log takes a statement for each, which `race` and `raceUpdated` are bounded for.
export const select = '{ code racers { place player { name } } seriesTable { place } }';
const LOGS = { statementsMax: 60 + RACE_BOUNDS.racers.max };

const inRace = (name, args = '', options = {}) =>
  step(name, ({ race }) => `id: "${race.id}" ${args}`, { select, ...options });

export const setDeadline = (world) =>
  world.server.database.query('UPDATE races SET deadline = $2 WHERE id = $1', [
    world.race.id,
    world.server.clock.now(),
  ]);

async function fillWithBots({ race, veteran }) {
  for (let seats = 2; seats < RACE_BOUNDS.racers.max; seats++) await race.ask(veteran, AddRaceBot);
}

/** The house bots have no worker here, and are silent after the first deadline. */
async function playToTheLastCommit(world) {
  const { race, veteran, admin } = world;
  for (let closed = 1; closed < 8; closed++) await race.playPhase([veteran, admin]);
  await race.commit(admin);
  world.move = await race.moveOf(veteran);
}

const asArguments = (value) => JSON.stringify(value).replace(/"(\w+)":/g, '$1:');

export const RACING = [
  step('raceHeartbeat', '', { about: 'after an outage' }),
  step('raceHeartbeat'),
  step('listedRaces', 'first: 100', { select: '{ code racers { player { name } } }' }),
  step('liveRaces', 'first: 8', { select: '{ racers { player { name } } }' }),
  step('recentRaces', 'first: 8', { select: '{ racers { player { name } } }' }),
  step('createRace', 'floors: 5', {
    select: '{ id code }',
    then: (race, world) => (world.race = new TestRace(world.server, race, [])),
  }),
  step('joinRace', ({ race }) => `code: "${race.code}"`, { as: 'admin', select }),
  step('joinRace', 'code: "K7QM-2XWD"', { select, refused: 'NOT_FOUND' }),
  inRace('addRaceBot', '', {
    select: '{ racers { id } }',
    then: ({ racers }, world) => (world.bot = racers.at(-1).id),
  }),
  step('removeRacer', ({ race, bot }) => `id: "${race.id}", racerId: "${bot}"`, { select }),
  inRace('setRaceTerms', 'shopSeconds: 30'),
  inRace('setRaceListed', 'listed: true'),
  inRace('setRaceSetup'),
  inRace('startRace', '', { before: fillWithBots }),
  step('myRace', '', { select }),
  inRace('commitRace', 'from: 0, actions: [{ type: "fight" }]'),
  step('raceDeadlines', '', { before: setDeadline }),
  inRace('resumeRace', '', { as: 'admin' }),
  step('race', ({ race }) => `code: "${race.code}"`, LOGS),
  step('raceUpdated', ({ race }) => `id: "${race.id}"`, LOGS),
  step('racePresence', '', {
    before: ({ race, veteran }) => veteran.subscribe(WatchRace, { id: race.id }).next(),
  }),
  step('commitRace', ({ race, move }) => asArguments({ id: race.id, ...move }).slice(1, -1), {
    about: 'that ends the race',
    select: '{ status }',
    before: playToTheLastCommit,
    // The worker's verdicts on its runs count too.
    inBatches: true,
    then: ({ status }) => expect(status).toBe('FINISHED'),
  }),
  inRace('rematchRace', '', {
    select: '{ id }',
    inBatches: true,
    then: ({ id }, { race }) => Object.assign(race, { id }),
  }),
  inRace('leaveRace', '', { as: 'admin', inBatches: true }),
];
