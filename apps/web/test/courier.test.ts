import { ApiError } from '@chaosforge/client/errors';
import { drawKeys } from '@chaosforge/replay';
import { jest } from '@jest/globals';
import { Courier } from '@/play/run/courier';
import { withLog, withMoves, withPending } from '@/play/run/progress';
import { RunStore } from '@/play/run/run-store';
import { SECRET, TO_BACK, aRun, aShelf } from './a-run';

// The browser tests run the protocol against the real API. These script its rarer answers.

const REROLL = { type: 'reroll' } as const;
const refusal = (code: string, details = {}) => new ApiError(code, code, details);
const report = (status: string, actions = []) => ({
  status,
  actions,
  keys: drawKeys(SECRET, actions),
});

async function carried(script: object, change = (progress) => progress) {
  const { shelf } = aShelf();
  const store = new RunStore(shelf, shelf.add(change(aRun({ ranked: true })).save));
  let push;
  const watch = (_, hear) => ((push = hear), () => undefined);
  const courier = new Courier(store, { watch, read: async () => report('PLAYING'), ...script });
  const stop = courier.watch();
  await jest.advanceTimersByTimeAsync(60_000);
  return { store, courier, push, stop };
}

beforeEach(() => void jest.useFakeTimers());
afterEach(() => void jest.useRealTimers());

it('sends the same draw until it gets through', async () => {
  const advance = jest
    .fn()
    .mockRejectedValueOnce(refusal('UNAVAILABLE'))
    .mockRejectedValueOnce(refusal('RATE_LIMITED'))
    .mockResolvedValue(drawKeys(SECRET, [REROLL])[1]);
  const { store, courier } = await carried({ advance }, (run) =>
    withPending(withMoves(run, [TO_BACK]), REROLL),
  );
  expect(advance.mock.calls).toEqual(Array(3).fill(['practice', 0, [TO_BACK, REROLL]]));
  expect(store.get().save).toMatchObject({ actions: [TO_BACK, REROLL], pending: null });
  expect(courier.get().trouble).toBeNull();
});

it('stops, and keeps the save, when the run is not this player’s', async () => {
  const advance = jest.fn().mockRejectedValue(refusal('FORBIDDEN'));
  const { store, courier } = await carried({ advance }, (run) => withPending(run, REROLL));
  expect(advance).toHaveBeenCalledTimes(1);
  expect(courier.get().trouble.code).toBe('FORBIDDEN');
  expect(store.get().save.pending).toEqual(REROLL);
});

it('ends a run that expired, as the worker does', async () => {
  const { store } = await carried({ read: async () => report('VERIFIED') }, (run) =>
    withMoves(run, [{ type: 'sell', item: 1 }]),
  );
  expect(store.get().state).toMatchObject({ ending: 'retreat', reserve: aRun().state.reserve });
  expect(store.get().save).toMatchObject({ moves: [], dropped: 1 });
});

it('asks for the verdict when none is pushed, and lets no late news take it back', async () => {
  const read = jest
    .fn()
    .mockResolvedValueOnce(report('PLAYING'))
    .mockResolvedValueOnce(report('QUEUED', [{ type: 'retreat' }]))
    .mockResolvedValue(report('VERIFIED', [{ type: 'retreat' }]));
  const submit = jest.fn().mockResolvedValue(report('QUEUED'));
  const { courier, push } = await carried({ read, submit }, (run) =>
    withMoves(run, [{ type: 'retreat' }]),
  );
  push(report('PLAYING'));
  expect(courier.get().report.status).toBe('VERIFIED');
  expect(submit).toHaveBeenCalledTimes(1);
  expect(read).toHaveBeenCalledTimes(3);
});

it('catches up when it hears of a draw made elsewhere', async () => {
  let actions = [];
  const { store, push } = await carried({ read: async () => report('PLAYING', actions) });
  actions = [REROLL];
  push(report('PLAYING', actions));
  await jest.advanceTimersByTimeAsync(0);
  expect(store.get().save.actions).toEqual([REROLL]);
  expect(store.get().save.dropped).toBe(0);
});

it('reloads the log once after a conflict, and gives up if that does not help', async () => {
  const submit = jest.fn().mockRejectedValue(refusal('BAD_USER_INPUT'));
  const read = async () => report('PLAYING', [{ type: 'retreat' }]);
  const { courier } = await carried({ read, submit }, (run) =>
    withLog(run, report('PLAYING', [{ type: 'retreat' }])),
  );
  expect(submit).toHaveBeenCalledTimes(2);
  expect(courier.get().trouble.code).toBe('BAD_USER_INPUT');
});

it('drops a draw that came too late for its Daily, once the server has closed the run', async () => {
  let status = 'PLAYING';
  const advance = jest.fn().mockRejectedValue(refusal('DAILY_CLOSED'));
  const { store, courier, push } = await carried(
    { advance, read: async () => report(status) },
    (run) => withPending(run, REROLL),
  );
  expect(courier.get().trouble.code).toBe('DAILY_CLOSED');
  push(report((status = 'VERIFIED')));
  await jest.advanceTimersByTimeAsync(0);
  expect(store.get()).toMatchObject({ save: { pending: null }, state: { ending: 'retreat' } });
  expect(courier.get().trouble).toBeNull();
});

it('shows the end of a Daily at midnight with no socket to tell it', async () => {
  const advance = jest
    .fn()
    .mockRejectedValueOnce(refusal('DAILY_CLOSED'))
    .mockRejectedValue(refusal('RUN_FINISHED'));
  const { store } = await carried({ advance, read: async () => report('VERIFIED') }, (run) =>
    withPending(run, REROLL),
  );
  expect(store.get().state.phase).toBe('ended');
});

it('waits as long as the server asks, for any refusal that it calls retryable', async () => {
  const busy = refusal('NEW_CODE', { retryable: true, retryAfterSeconds: 40 });
  const advance = jest.fn().mockRejectedValue(busy);
  await carried({ advance }, (run) => withPending(run, REROLL));
  expect(advance).toHaveBeenCalledTimes(2);
});

it('shows the server’s result when a run expired before its retreat was sent', async () => {
  const { store } = await carried({ read: async () => report('VERIFIED') }, (run) =>
    withMoves(run, [{ type: 'sell', item: 1 }, { type: 'retreat' }]),
  );
  expect(store.get().state.reserve).toBe(aRun().state.reserve);
  expect(store.get().save.dropped).toBe(2);
});

it('does not put a late copy of the log over moves made since the conflict was mended', async () => {
  const log = report('PLAYING', [REROLL]);
  let answer;
  const read = jest.fn().mockReturnValue(new Promise((resolve) => (answer = resolve)));
  const advance = jest.fn().mockRejectedValue(refusal('LOG_CONFLICT'));
  const { store } = await carried({ advance, read }, (run) => withPending(run, { type: 'fight' }));

  const otherTab = new RunStore(store.shelf, store.get());
  otherTab.update((now) => withLog(now, log));
  otherTab.play([TO_BACK]);
  answer(log);
  await jest.advanceTimersByTimeAsync(0);
  expect(store.get().save).toMatchObject({ actions: [REROLL], moves: [[TO_BACK]], dropped: 1 });
});
