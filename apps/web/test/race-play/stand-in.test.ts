import { refusalOf } from '@chaosforge/engine';
import { withPlainestMove } from '@/race/play/run/race-log';
import { COMMIT_LEAD_MS } from '@/race/play/run/stand-in';
import { TO_BACK } from '../a-run';
import { aPage, RaceServer, SHOP_MS } from './a-race';

const FIGHT = { type: 'fight' };

const untilDeadline = (server, page, lessMs = 0) =>
  page.wait(server.deadlineMs - server.nowMs - lessMs);

it('commits the table as it stands just before the end, and no sooner', async () => {
  const server = new RaceServer();
  const page = await aPage(server);
  page.store.play([TO_BACK]);
  await untilDeadline(server, page, COMMIT_LEAD_MS);
  expect(server.log).toEqual([]);
  await untilDeadline(server, page);
  expect(server.log).toEqual([TO_BACK, FIGHT]);
  expect(page.standIn.get()).toBe(true);
});

it('commits after a reroll that was still under way', async () => {
  const server = new RaceServer();
  const page = await aPage(server);
  await untilDeadline(server, page, COMMIT_LEAD_MS);
  page.store.play([{ type: 'reroll' }]);
  await untilDeadline(server, page);
  expect(server.log).toEqual([{ type: 'reroll' }, FIGHT]);
});

it('makes a table legal whose upkeep cannot be paid', async () => {
  const progress = (await aPage(new RaceServer())).store.get();
  const state = { ...progress.state, reserve: 0 };
  expect(refusalOf(state, FIGHT)).toBe('upkeep-unpaid');
  const { save } = withPlainestMove({ ...progress, state });
  expect(save.pending).toEqual(FIGHT);
  expect(save.moves[0]).toMatchObject([{ type: 'undercharge' }]);
});

it('lets a racer fall silent who has been away for a whole floor', async () => {
  const server = new RaceServer();
  const page = await aPage(server);
  const silences = [];
  for (let phase = 0; phase < 5; phase++) {
    if (phase === 4) page.standIn.attend();
    await untilDeadline(server, page);
    server.closePhase();
    silences.push(server.silent);
    await page.hear();
  }
  expect(silences).toEqual([false, false, false, true, false]);
});

it.each([
  [false, []],
  [true, [FIGHT]],
])('begins a rated race only for a racer who is there (%s)', async (there, log) => {
  const server = new RaceServer('QUICK');
  const page = await aPage(server);
  if (there) page.standIn.attend();
  await untilDeadline(server, page);
  expect(server.log).toEqual(log);
});

it('commits as the page closes only if a reload could not be back in time', async () => {
  const server = new RaceServer();
  const page = await aPage(server);
  page.store.play([TO_BACK]);
  page.standIn.beforeClose();
  expect(page.save().pending).toBeNull();
  await page.wait(SHOP_MS - 7_000);
  page.standIn.beforeClose();
  expect(page.save().pending).toEqual(FIGHT);
});

it('commits before the page is frozen, if it holds moves', async () => {
  const page = await aPage(new RaceServer());
  page.standIn.beforeSleep();
  expect(page.save().pending).toBeNull();
  page.store.play([TO_BACK]);
  page.standIn.beforeSleep();
  expect(page.save().pending).toEqual(FIGHT);
});
