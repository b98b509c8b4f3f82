import { createPolicy } from '@chaosforge/bots';
import { RaceSeat } from '@chaosforge/client';
import { ApiError } from '@chaosforge/client/errors';
import * as races from '@chaosforge/client/races';
import { AdvanceRun } from '@chaosforge/client/runs';
import { currentRuleset } from '@chaosforge/content';
import { eventually } from '@chaosforge/domain/testing';
import { plainestMoveOf } from '@chaosforge/engine';
import { useServer } from '../harness.js';
import { guests, TestRace } from './racers.js';

const server = useServer();

const pause = () => new Promise((resolve) => setTimeout(resolve, 10));
const requesterOf = (client) => client.ask.bind(client);
const plain = { name: 'plain', turn: plainestMoveOf };
const play = (request, race, policy, options) =>
  new RaceSeat(request, race.id).play(policy, { pause, ...options });

/** Rerolls once on floor 1. */
const restless = {
  name: 'restless',
  turn: (state) =>
    state.floor === 1 && state.phase === 'shop' && state.reserve === state.ticket.purse
      ? [{ type: 'reroll' }]
      : plainestMoveOf(state),
};

it('joins, drafts, and plays a series to the places that the server gives', async () => {
  const [ann, bob] = await guests(server, 2);
  const race = await TestRace.host(server, [ann], { series: 2 });
  const seat = await RaceSeat.join(requesterOf(bob), race.code.toLowerCase());
  const draft = () => createPolicy('random', 'draft').draft(currentRuleset, 1);
  const bobs = seat.play(createPolicy('standard', 'bob'), { pause, draft });
  await eventually(async () => (await race.racerOf(bob)).setup !== null);
  await race.ask(ann, races.StartRace);

  const timid = { name: 'timid', turn: () => [{ type: 'retreat' }] };
  const finishes = await Promise.all([play(requesterOf(ann), race, timid), bobs]);

  const { racers, nextRaceId } = await race.read();
  expect(finishes).toEqual(
    racers.map(({ id, place, points }) => ({ raceId: race.id, runId: id, place, points })),
  );
  expect((await race.runOf(bob)).ticket.squad.map(({ position }) => position)).toEqual(
    draft().squad,
  );
  expect((await seat.next()).raceId).toBe(nextRaceId);
});

it('makes each move once, though requests and replies are lost', async () => {
  const [ann, bob] = await guests(server, 2);
  const race = await TestRace.start(server, [ann, bob]);
  const tries = new Map();
  const lossy = async (operation, variables) => {
    const call = JSON.stringify([operation, variables]);
    tries.set(call, (tries.get(call) ?? 0) + 1);
    if (tries.get(call) === 1) throw new ApiError('NETWORK', 'The request was lost.');
    const answer = await bob.ask(operation, variables);
    if (![races.CommitRace, AdvanceRun].includes(operation)) return answer;
    throw new ApiError('NETWORK', 'The reply was lost.');
  };

  await Promise.all([play(requesterOf(ann), race, restless), play(lossy, race, restless)]);

  const { actions } = await race.runOf(bob);
  expect(actions.filter(({ type }) => type === 'reroll')).toHaveLength(1);
  expect(actions).toEqual((await race.runOf(ann)).actions);
});

it('catches up when its commit comes after the deadline', async () => {
  const [ann, bob] = await guests(server, 2);
  const race = await TestRace.start(server, [ann, bob]);
  const refusals = [];
  const slow = async (operation, variables) => {
    if (operation === races.CommitRace && variables.from === 0) await race.runOutClock();
    return bob.ask(operation, variables).catch((error) => {
      refusals.push(error.code);
      throw error;
    });
  };
  const lock = { type: 'lock', offer: 0, locked: true };
  const locking = {
    name: 'locking',
    turn: (state) => [...(state.phase === 'shop' ? [lock] : []), ...plainestMoveOf(state)],
  };

  const bobs = play(slow, race, locking);
  await eventually(() => refusals.length > 0);
  await Promise.all([bobs, play(requesterOf(ann), race, plain)]);

  expect(refusals[0]).toBe('PHASE_CLOSED');
  const { actions } = await race.runOf(bob);
  expect(actions[0]).toEqual({ type: 'fight' });
  expect(actions).toContainEqual(lock);
});

it('takes up its own seat again, but no seat in a second room', async () => {
  const [ann, bob, cy] = await guests(server, 3);
  const [race, other] = [
    await TestRace.start(server, [ann, bob]),
    await TestRace.host(server, [cy]),
  ];

  expect((await RaceSeat.join(requesterOf(bob), race.code)).raceId).toBe(race.id);
  await expect(RaceSeat.join(requesterOf(bob), other.code)).rejects.toMatchObject({
    code: 'ALREADY_SEATED',
  });
});

it('stops at an illegal move, a cancelled race, and a server that stays away', async () => {
  const [ann, bob, cy] = await guests(server, 3);
  const race = await TestRace.start(server, [ann, bob]);
  const cheat = { name: 'cheat', turn: () => [{ type: 'bless', choice: 0 }] };
  await expect(play(requesterOf(bob), race, cheat)).rejects.toMatchObject({
    code: 'ILLEGAL_ACTION',
  });

  const lobby = await TestRace.host(server, [cy]);
  await lobby.runOutClock();
  await expect(play(requesterOf(cy), lobby, plain)).rejects.toThrow('was cancelled');

  const away = () => Promise.reject(new ApiError('UNAVAILABLE', 'The database is away.'));
  await expect(play(away, race, plain, { pause: async () => {} })).rejects.toThrow('is away');
});
