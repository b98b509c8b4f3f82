import { SaveStorage } from '@/play/run/save-storage';
import { aTab, TO_BACK } from '../a-run';
import { aPage, RaceServer } from './a-race';

// The browser tests run the protocol against the real API. These script its rarer orders of events.

const [FIGHT, REROLL] = [{ type: 'fight' }, { type: 'reroll' }];

async function racing() {
  const server = new RaceServer();
  const page = await aPage(server);
  page.store.play([TO_BACK]);
  return { server, page };
}

it('holds a commit until its phase closes, and then plays it with no further request', async () => {
  const { server, page } = await racing();
  page.store.play([FIGHT]);
  await page.wait();
  await page.hear();
  expect(page.save()).toMatchObject({ actions: [], pending: FIGHT });
  const { requests } = server;
  server.closePhase();
  await page.hear();
  expect(page.store.get().state).toEqual(server.state);
  expect(page.save()).toMatchObject({ actions: [TO_BACK, FIGHT], seen: false });
  expect(server.requests).toBe(requests);
});

it.each([
  [FIGHT, 'request'],
  [FIGHT, 'reply'],
  [REROLL, 'request'],
  [REROLL, 'reply'],
])('gets %j in once when its %s is lost twice', async (draw, loss) => {
  const { server, page } = await racing();
  server.losses = [loss, loss];
  page.store.play([draw]);
  await page.wait(500);
  expect(page.sync.get().failure.code).toBe('NETWORK');
  await page.wait(4_000);
  expect(server.log).toEqual([TO_BACK, draw]);
  expect(page.sync.get()).toEqual({ failure: null, missed: false });
});

it('shows the battle of a commit whose reply never came', async () => {
  const { server, page } = await racing();
  server.losses = ['reply'];
  page.store.play([FIGHT]);
  page.sync.wake();
  server.closePhase();
  await page.hear();
  await page.wait();
  expect(page.save()).toMatchObject({ actions: [TO_BACK, FIGHT], seen: false, dropped: null });
});

it('gives way to the server’s move after a late commit, and says what was lost', async () => {
  const { server, page } = await racing();
  server.closePhase();
  page.store.play([FIGHT]);
  await page.wait();
  expect(page.save()).toMatchObject({ actions: [FIGHT], pending: null, dropped: 1, seen: false });
  expect(page.sync.get()).toEqual({ failure: null, missed: true });
});

it('catches up on several phases that it slept through', async () => {
  const { server, page } = await racing();
  for (let phase = 0; phase < 4; phase++) server.closePhase();
  await page.hear();
  expect(page.store.get().state).toEqual(server.state);
  expect(page.sync.get().missed).toBe(true);
});

it('keeps unsent moves over a reload, and out of the lobby’s list', async () => {
  const { server, page } = await racing();
  const reloaded = await aPage(server, page.stored);
  expect(reloaded.save().moves).toEqual([[TO_BACK]]);
  expect(new SaveStorage(aTab(page.stored)).runs()).toEqual([]);
});

it('follows a second tab, and either may get the key', async () => {
  const { server, page } = await racing();
  const second = await aPage(server, page.stored);
  second.store.play([FIGHT]);
  await second.wait();
  server.closePhase();
  await page.hear();
  await second.hear();
  expect(second.save()).toEqual(page.save());
  expect(page.save()).toMatchObject({ actions: [TO_BACK, FIGHT], dropped: null });
});

it('waits with a commit that another device has made', async () => {
  const { server, page } = await racing();
  const other = await aPage(server);
  other.store.play([REROLL]);
  await other.wait();
  other.store.play([FIGHT]);
  await other.wait();
  await page.hear();
  expect(page.save()).toMatchObject({ actions: [REROLL], pending: FIGHT, dropped: 1 });
  expect(page.sync.get().missed).toBe(false);
});

it('frees the table of a batch that the referee refuses', async () => {
  const { server, page } = await racing();
  page.store.play(
    Array.from({ length: 1_000 }, (_, at) => ({ ...TO_BACK, row: at % 2 ? 'back' : 'front' })),
  );
  page.store.play([FIGHT]);
  await page.wait(2_000);
  expect(page.save()).toMatchObject({ moves: [], pending: null, dropped: 1_001 });
  page.store.play([FIGHT]);
  await page.wait();
  expect(server.log).toEqual([FIGHT]);
});
