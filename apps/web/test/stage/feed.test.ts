import { ApiError } from '@chaosforge/client/errors';
import { isDraw } from '@chaosforge/engine';
import { drawKeys } from '@chaosforge/replay';
import { jest } from '@jest/globals';
import fc from 'fast-check';
import { follow } from '@/live/feed';
import { runTimelineOf } from '@/theatre/run-timeline';
import { aReplay } from './a-replay';

const replay = aReplay({ squad: ['knight', 'ochler', 'mage'] });
const { ticket, actions } = replay;
const keys = drawKeys(replay, actions);
const straight = runTimelineOf(replay);
/** The lengths that the log has on the server: it grows by a draw at a time. */
const LENGTHS = actions
  .flatMap((action, index) => (isDraw(action) ? [index + 1] : []))
  .slice(0, 12);

function batchOf(from, to, change = {}) {
  const drawnBy = (count) => 1 + actions.slice(0, count).filter(isDraw).length;
  const stretch = {
    actions: actions.slice(from, to),
    keys: keys.slice(drawnBy(from), drawnBy(to)),
  };
  return { from, ...stretch, ticket: null, status: 'PLAYING', spectators: 1, ...change };
}

/** A spectator, and the server's end of its newest subscription. */
function aSpectator(loadRun = async () => ({ ok: true, runTimeline: straight })) {
  const seat = { shown: undefined, line: undefined, subscriptions: 0 };
  const subscribe = (_, variables, observer) => {
    seat.subscriptions++;
    seat.line = { variables, ...observer };
    return () => (seat.line = undefined);
  };
  const leave = follow('run', (feed) => (seat.shown = feed), { subscribe, loadRun });
  const send = (runFeed) => seat.line?.next({ runFeed });
  /** Sends a subscription's first batch. */
  const greet = (length) => {
    const batch = batchOf(seat.line.variables.from, length, { ticket });
    send(batch.from === 0 ? { ...batch, keys: [keys[0], ...batch.keys] } : batch);
  };
  return Object.assign(seat, { leave, send, greet });
}

const outline = (scenes) => scenes.map(({ kind, at, state }) => [kind, at, state.reserve]);

function expectInStep({ shown: { runTimeline } }, length) {
  const until = straight.scenes.findIndex(({ played }) => played === length);
  expect(outline(runTimeline.scenes)).toEqual(outline(straight.scenes.slice(0, until + 1)));
  expect({ ...runTimeline.last.state, rules: null }).toEqual({
    ...straight.scenes[until].state,
    rules: null,
  });
}

beforeEach(() => void jest.useFakeTimers());
afterEach(() => void jest.useRealTimers());

describe('a spectator', () => {
  it('has the player’s state, however late it joins', () => {
    expect(LENGTHS).toHaveLength(12);
    for (let length = 0; length <= LENGTHS.at(-1); length++) {
      const spectator = aSpectator();
      spectator.greet(length);
      expectInStep(spectator, length);
    }
  });

  it('recovers the whole log from dropped, repeated and reordered batches', () => {
    const places = fc.array(fc.nat(LENGTHS.length - 2), { maxLength: 20 });
    const property = fc.property(places, (order) => {
      const spectator = aSpectator();
      spectator.greet(LENGTHS[0]);
      let logged = 0;
      for (const place of [...order, LENGTHS.length - 2]) {
        logged = Math.max(logged, LENGTHS[place + 1]);
        spectator.send(batchOf(LENGTHS[place], LENGTHS[place + 1]));
        expectInStep(spectator, spectator.shown.runTimeline.last.played);
        if (spectator.line) continue;
        jest.runOnlyPendingTimers();
        spectator.greet(logged);
      }
      expectInStep(spectator, LENGTHS.at(-1));
    });
    fc.assert(property, { seed: 7, numRuns: 25 });
  });

  it('plays no draw whose key is missing, and asks again', () => {
    const spectator = aSpectator();
    spectator.greet(LENGTHS[0]);
    spectator.send(batchOf(LENGTHS[0], LENGTHS[1], { keys: [] }));
    expectInStep(spectator, LENGTHS[0]);
    jest.runOnlyPendingTimers();
    expect([spectator.subscriptions, spectator.line.variables.from]).toEqual([2, LENGTHS[0]]);
  });

  it('knows of a lost connection, and goes on from its last action with the same scenes', () => {
    const spectator = aSpectator();
    spectator.greet(LENGTHS[1]);
    const { last, scenes } = spectator.shown.runTimeline;
    spectator.line.dropped();
    expect([spectator.shown.connected, spectator.line.variables.from]).toEqual([false, LENGTHS[1]]);
    spectator.greet(LENGTHS[4]);
    expect(spectator.shown.connected).toBe(true);
    expect(spectator.shown.runTimeline.scenes[scenes.length - 1]).toBe(last);
    expectInStep(spectator, LENGTHS[4]);
  });

  it('stops at an illegal action, and still hears the verdict', () => {
    const spectator = aSpectator();
    const [from] = LENGTHS;
    spectator.greet(from);
    spectator.send(batchOf(from, from, { actions: [{ type: 'sell', item: 9999 }] }));
    spectator.send(batchOf(from + 1, LENGTHS[3], { status: 'REJECTED' }));
    expect([spectator.shown.status, spectator.shown.runTimeline.illegalAction]).toEqual([
      'REJECTED',
      from,
    ]);
    expectInStep(spectator, from);
  });

  it('gets the replay with the verdict, though the first fetch fails', async () => {
    const answers = [
      { ok: false, code: 'NETWORK' },
      { ok: true, runTimeline: straight },
    ];
    const spectator = aSpectator(async () => answers.shift());
    spectator.greet(LENGTHS[0]);
    spectator.send(batchOf(LENGTHS[0], LENGTHS[0], { status: 'VERIFIED' }));
    await jest.runAllTimersAsync();
    expect([spectator.shown.runTimeline.replay, spectator.line]).toEqual([replay, undefined]);
    expectInStep(spectator, actions.length);
  });

  it('comes back after a fault of the server, and leaves a run that is hidden', () => {
    const refusal = (code) => new ApiError(code, code);
    const spectator = aSpectator();
    spectator.line.error(refusal('UNAVAILABLE'));
    jest.runOnlyPendingTimers();
    spectator.line.ended();
    jest.runOnlyPendingTimers();
    spectator.line.error(refusal('NOT_WATCHABLE'));
    jest.runOnlyPendingTimers();
    expect(spectator).toMatchObject({ subscriptions: 3, shown: 'closed', line: undefined });
  });

  it('asks nothing more once it has left', () => {
    const spectator = aSpectator();
    spectator.line.ended();
    spectator.leave();
    jest.runOnlyPendingTimers();
    expect(spectator.subscriptions).toBe(1);
  });
});
