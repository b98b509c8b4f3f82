import { createPolicy } from '@chaosforge/bots';
import * as races from '@chaosforge/client/races';
import { AbandonRun, AdvanceRun, OpenRun, SubmitRun } from '@chaosforge/client/runs';
import { eventually } from '@chaosforge/domain/testing';
import { battleClockOf, standingsOf } from '@chaosforge/engine';
import { checkReplay, restoreRun } from '@chaosforge/replay';
import { refused } from '../client.js';
import { useServer } from '../harness.js';
import { FIGHT, Play, REROLL, RETREAT } from '../play.js';
import { guests, TestRace } from './racers.js';

const server = useServer();

const secondsLeft = ({ deadline, now }) => (new Date(deadline) - new Date(now)) / 1000;

/** What the standard bot does up to its commit, if it may not reroll. */
function shopping(state) {
  const actions = createPolicy('standard', 'racer').turn(state);
  return actions.map((action) => (action.type === 'reroll' ? FIGHT : action));
}

it('takes racers on two APIs to the end, with standings that their replays give', async () => {
  const [ann, bob] = await guests(server, 2);
  const bobElsewhere = bob.with({}, (await server.startApi()).url);
  const race = await TestRace.start(server, [ann, bobElsewhere]);
  const feed = race.watch(bobElsewhere);

  for (let closed = 1; closed <= 9; closed++) {
    await race.commit(bobElsewhere);
    await race.commit(ann, shopping);
    await feed.until(({ keys }) => keys.length === closed + 1);
  }

  const finished = await race.read();
  expect(finished).toMatchObject({ status: 'FINISHED', floor: 5, phase: null, deadline: null });
  const replays = [];
  for (const { id } of finished.racers) {
    const response = await eventually(async () => {
      const asked = await server.visitor.get(`/api/runs/${id}/replay`);
      return asked.ok && asked;
    });
    replays.push(await response.json());
  }
  expect(replays.map((replay) => checkReplay(replay).code)).toEqual([null, null]);
  const entrants = replays.map(({ ticket, actions }) => {
    const { outcomes } = restoreRun(ticket, actions, finished.keys).state;
    return { id: ticket.runId, fate: 'RACING', outcomes };
  });
  expect(finished.racers).toMatchObject(
    standingsOf(entrants).map(({ id, place, points }) => ({ id, place, points })),
  );
  expect(finished.racers.map(({ place }) => place)).toEqual([1, 2]);
  expect(await ann.ask(races.MyRace)).toEqual({ myRace: null });
});

it('gives the shop the clock of the terms, and the blessing that of the battles', async () => {
  const race = await TestRace.start(server, await guests(server, 2), { shopSeconds: 45 });
  expect(secondsLeft(await race.read())).toBe(45);

  await race.playPhase();
  const { racers } = await race.ask(server.visitor, races.ReadRaceLogs);
  const { blessingMs } = battleClockOf(racers.flatMap(({ floors }) => floors));
  expect(secondsLeft(await race.read())).toBe(blessingMs / 1000);

  await race.playPhase();
  expect(await race.read()).toMatchObject({ floor: 2, phase: 'SHOP' });
  expect(secondsLeft(await race.read())).toBe(45);
});

it("gives each racer a reroll's key of their own at once, and the same one again", async () => {
  const [ann, bob] = await guests(server, 2);
  const race = await TestRace.start(server, [ann, bob]);

  const [anns, bobs] = [await race.reroll(ann), await race.reroll(bob)];
  await race.playPhase();

  const [{ id: runId, keys }, common] = [await race.runOf(ann), (await race.read()).keys];
  expect(anns).not.toBe(bobs);
  expect(keys).toEqual([common[0], anns, common[1]]);
  const again = await ann.ask(AdvanceRun, { runId, from: 0, actions: [REROLL] });
  expect(again.advanceRun.key).toBe(anns);
});

it('refuses what a race does not allow, each with its code, and stores none of it', async () => {
  const [ann, bob, stranger] = await guests(server, 3);
  const race = await TestRace.start(server, [ann, bob]);
  const { id: runId } = await race.runOf(ann);
  const commit = (client, actions, from = 0) =>
    race.refusal(client, races.CommitRace, { from, actions });
  const advance = (client, actions) => client.refusal(AdvanceRun, { runId, from: 0, actions });
  const [lock, sellNothing] = [
    { type: 'lock', offer: 0, locked: true },
    { type: 'sell', item: 99 },
  ];
  const before = await server.stored();

  expect(await commit(ann, [lock, sellNothing, FIGHT])).toMatchObject({
    code: 'ILLEGAL_ACTION',
    actionIndex: 1,
    cause: expect.stringMatching(/item|goods/),
  });
  expect(await advance(ann, [sellNothing, REROLL])).toEqual(refused('ILLEGAL_ACTION', 'Action 0'));
  expect(await commit(ann, [{ type: 'bless', choice: 0 }])).toEqual(
    refused('ILLEGAL_ACTION', 'wrong-phase'),
  );
  expect(await commit(ann, [RETREAT, FIGHT])).toEqual(refused('ILLEGAL_ACTION', 'retreat'));
  expect(await commit(ann, [REROLL])).toEqual(refused('BAD_USER_INPUT', 'advanceRun'));
  expect(await commit(ann, [lock])).toEqual(refused('BAD_USER_INPUT', 'one draw'));
  expect(await commit(ann, [FIGHT], 3)).toEqual(refused('LOG_CONFLICT'));
  expect(await commit(stranger, [FIGHT])).toEqual(refused('NOT_SEATED'));
  expect(await advance(bob, [REROLL])).toEqual(refused('FORBIDDEN'));
  expect(await advance(ann, [FIGHT])).toEqual(refused('REFEREED', 'commitRace'));
  expect(await ann.refusal(AbandonRun, { runId })).toEqual(refused('REFEREED', 'leaveRace'));
  expect(await ann.refusal(SubmitRun, { runId, from: 0, actions: [RETREAT] })).toEqual(
    refused('REFEREED'),
  );
  expect(await server.stored()).toEqual(before);

  await race.commit(ann);
  expect(await commit(ann, [lock, FIGHT])).toEqual(refused('ALREADY_COMMITTED'));
  expect(await commit(ann, [{ type: 'bless', choice: 0 }], 1)).toEqual(
    refused('ALREADY_COMMITTED'),
  );
  expect((await race.runOf(ann)).actions).toEqual([FIGHT]);
});

describe('a silent racer', () => {
  async function withBobSilent() {
    const [ann, bob] = await guests(server, 2);
    const race = await TestRace.start(server, [ann, bob]);
    await race.reroll(bob);
    await race.commit(ann);
    await race.runOutClock();
    return { race, ann, bob };
  }

  it('keeps their rerolls, makes the plainest move, and is not waited for', async () => {
    const { race, ann, bob } = await withBobSilent();

    expect((await race.runOf(bob)).actions).toEqual([REROLL, FIGHT]);
    expect(await race.racerOf(bob)).toMatchObject({ silent: true, fate: 'RACING' });
    expect(await race.finish([ann])).toMatchObject({ status: 'FINISHED' });
    expect((await race.racerOf(bob)).place).not.toBeNull();
  });

  it.each([
    ['saying so', (race, bob) => race.ask(bob, races.ResumeRace)],
    [
      'a late commit',
      async (race, bob) => {
        const late = { from: 1, actions: [{ type: 'lock', offer: 0, locked: true }, FIGHT] };
        expect(await race.refusal(bob, races.CommitRace, late)).toEqual(refused('PHASE_CLOSED'));
      },
    ],
  ])('is waited for again after %s', async (_, comeBack) => {
    const { race, ann, bob } = await withBobSilent();

    await comeBack(race, bob);
    await race.commit(ann);

    expect(await race.read()).toMatchObject({ floor: 1, phase: 'BLESSING' });
    await race.commit(bob);
    expect(await race.read()).toMatchObject({ floor: 2, phase: 'SHOP' });
  });

  it('has the whole clock while no other player is racing', async () => {
    const { race, ann } = await withBobSilent();

    await race.ask(ann, races.LeaveRace);

    expect(await race.read()).toMatchObject({ status: 'RACING', floor: 1, phase: 'BLESSING' });
  });
});

describe('leaving', () => {
  it('closes the phase that waited for the leaver, and places them last', async () => {
    const [ann, bob] = await guests(server, 2);
    const race = await TestRace.start(server, [ann, bob]);
    await race.commit(ann, shopping);
    await race.commit(bob);
    await race.commit(bob);

    expect(await race.ask(ann, races.LeaveRace)).toMatchObject({ floor: 2, phase: 'SHOP' });

    const { racers } = await race.finish([bob]);
    expect(racers).toMatchObject([
      { fate: 'LEFT', place: 2 },
      { fate: 'RACING', place: 1 },
    ]);
    await eventually(async () => (await ann.get(`/api/runs/${racers[0].id}/replay`)).ok);
  });

  it('before any commit gives no place, and cancels a race that nobody began', async () => {
    const [ann, bob] = await guests(server, 2);
    const race = await TestRace.start(server, [ann, bob]);

    await race.ask(ann, races.LeaveRace);
    const commit = { from: 0, actions: [FIGHT] };
    expect(await race.refusal(ann, races.CommitRace, commit)).toEqual(refused('NOT_SEATED'));

    expect(await race.ask(bob, races.LeaveRace)).toMatchObject({
      status: 'CANCELLED',
      racers: [
        { fate: 'DROPPED', place: null },
        { fate: 'DROPPED', place: null },
      ],
    });
  });
});

it("keeps a room's runs off the live list and TV", async () => {
  const race = await TestRace.start(server, await guests(server, 2));
  await race.playPhase();
  const { id } = await Play.start(await server.guest());

  const listed = await server.visitor.ask('{ liveRuns { run { id } } tv { id } }');

  expect(listed).toEqual({ liveRuns: [{ run: { id } }], tv: { id } });
});

it('neither blocks a ranked run, nor is blocked by one', async () => {
  const [ann, bob] = await guests(server, 2);
  const before = await Play.start(ann);
  const race = await TestRace.start(server, [ann, bob]);
  const during = await Play.start(bob);

  await race.playPhase();

  for (const { client, id } of [before, during]) {
    expect((await client.ask(OpenRun)).me.openRun.ticket.runId).toBe(id);
  }
});
