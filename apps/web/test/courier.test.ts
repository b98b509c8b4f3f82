import { drawKeys } from '@chaosforge/replay';
import { jest } from '@jest/globals';
import { ApiError } from '@/api/request';
import { Courier } from '@/play/run/courier';
import { withMoves, withPending } from '@/play/run/progress';
import { RunStore } from '@/play/run/run-store';
import { SECRET, TO_BACK, aRun, aShelf } from './a-run';

// The browser tests run the protocol against the real API. These script its rarer answers.

const REROLL = { type: 'reroll' } as const;
const refusal = (code: string) => new ApiError({ message: code, extensions: { code } });
const report = (status: string, actions = []) => ({
  status,
  actions,
  keys: drawKeys(SECRET, actions),
});

async function carried(script: object, change = (progress) => progress) {
  const store = new RunStore(aShelf().shelf, change(aRun({ ranked: true })));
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
  const { store, courier, push } = await carried({ read: async () => report('PLAYING', actions) });
  actions = [REROLL];
  push(report('PLAYING', actions));
  await jest.advanceTimersByTimeAsync(0);
  expect(store.get().save.actions).toEqual([REROLL]);
  expect(courier.get().catchUps).toBe(1);
});

it('reloads the log once after a conflict, and gives up if that does not help', async () => {
  const submit = jest.fn().mockRejectedValue(refusal('BAD_USER_INPUT'));
  const read = async () => report('PLAYING', [{ type: 'retreat' }]);
  const { courier } = await carried({ read, submit }, (run) =>
    withMoves(run, [{ type: 'retreat' }]),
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
