import { TABLES } from '@chaosforge/domain/database';
import { grantSeals } from '@chaosforge/domain/players';
import { connect } from '@chaosforge/platform';
import { describeOnPostgres } from '@chaosforge/embedded-db/testing';
import { describeInBrowser } from '../../../src/index.js';
import { hostRoom } from '../../../test/browser/rooms.js';
import { button } from '../../../test/browser/table.js';
import { call, dropFile, playRanked } from '../runs.js';
import { DESKTOP, PASSWORD, finish, worldForSuite } from '../world.js';
import { STILL, narration, press, timeline } from './controls.js';

const SET_WATCHABLE = 'mutation ($on: Boolean!) { setWatchable(watchable: $on) { watchable } }';
const deleteAccount = (player) =>
  call(player, `mutation { deleteAccount(password: "${PASSWORD}") }`);

describeInBrowser('a run’s page', () => {
  describeOnPostgres('left open', () => {
    const world = worldForSuite('2026-11-13T12:00:00Z');
    const open = (path: string, player?, look = {}) =>
      world.open(path, player, { ...DESKTOP, ...STILL, ...look });

    it('follows watching as it is turned off and on, for its own player too', async () => {
      const player = await world.player('Shy');
      const { id } = await playRanked(player, { floors: 0 });
      await call(player, SET_WATCHABLE, { on: false });
      const pages = [await open(`/runs/${id}`), await open(`/runs/${id}`, player)];
      for (const on of [true, false, true]) {
        const shown = (page) => (on ? narration(page) : page.getByText('cannot be watched live'));
        await call(player, SET_WATCHABLE, { on });
        await Promise.all(pages.map((page) => shown(page).waitFor()));
      }
    });

    it('notices a deleted player, whether it is a replay, live or hidden', async () => {
      const [player, hidden] = [await world.player('Leaver'), await world.player('Hermit')];
      await call(hidden, SET_WATCHABLE, { on: false });
      const runs = [
        await finish(player, { floors: 1 }),
        await playRanked(player, { floors: 0 }),
        await playRanked(hidden, { floors: 0 }),
      ];
      const pages = await Promise.all(runs.map(({ id }) => open(`/runs/${id}`)));
      await Promise.all(pages.slice(0, 2).map((page) => narration(page).waitFor()));
      await pages[2].getByText('cannot be watched live').waitFor();
      await Promise.all([player, hidden].map(deleteAccount));
      for (const page of pages) {
        await page.getByRole('heading', { name: 'No such run' }).waitFor();
        await page.waitForFunction(() => !/Leaver|Hermit/.test(document.title));
      }
    });

    it('keeps its moment for Back and a reload, and hands it on from a frame', async () => {
      const { id } = await finish(await world.player('Walker'), { floors: 1 });
      const page = await open(`/runs/${id}?action=1`);
      const linked = await timeline(page).inputValue();
      await press(page, '.', '.');
      const moment = await timeline(page).inputValue();
      expect(moment).not.toBe(linked);
      await page.getByRole('link', { name: 'Walker' }).click();
      await page.waitForURL('**/players/Walker');
      await page.goBack();
      expect(await timeline(page).inputValue()).toBe(moment);
      await page.reload();
      expect(await timeline(page).inputValue()).toBe(moment);

      await dropFile(page, 'GIF89a', 'cat.gif');
      await button(page, 'Back to the run').click();
      expect(await timeline(page).inputValue()).toBe(linked);

      await page.goto(`/runs/${id}/embed?action=1`);
      expect(await timeline(page).inputValue()).toBe(linked);
      await press(page, '.', '.');
      const [tab] = await Promise.all([
        page.context().waitForEvent('page'),
        page.getByRole('link', { name: 'Watch on Chaosforge' }).click(),
      ]);
      expect(await timeline(tab).inputValue()).toBe(moment);
    });

    it('names a house bot and a deleted racer in the reader’s language', async () => {
      const host = await world.player('Host');
      const room = await hostRoom([host]);
      await room.addBot('standard');
      await room.start();
      const { racers } = await room.finish();
      const [human, bot] = [false, true].map((isBot) =>
        racers.find((one) => !!one.policy === isBot),
      );
      const heading = (page, name) => page.getByRole('heading', { name, level: 1 }).waitFor();
      await heading(await open(`/runs/${bot.id}`, undefined, { locale: 'ko' }), /^[가-힣 ]+\d+$/);
      const page = await open(`/runs/${human.id}`, undefined, { locale: 'es' });
      await heading(page, 'Host');
      await deleteAccount(host);
      await heading(page, /^Cuenta /);
    }, 120_000);

    it('opens a sealed Daily at midnight', async () => {
      const player = await world.player('Early Bird');
      await grantSeals(world.databaseUrl(), player.id, [1]);
      const { chapter } = await call(player, '{ daily { chapter } }');
      // Only a day that was opened by ruleset 1, before an upgrade, seals its runs.
      const database = await connect(world.databaseUrl(), TABLES);
      await database.query('UPDATE public.dailies SET ruleset = 1');
      await database.destroy();
      const { id } = await finish(player, { mode: 'DAILY', chapter, floors: 1 });
      const page = await open(`/runs/${id}`);
      await page.getByRole('heading', { name: 'Sealed until the day ends' }).waitFor();
      world.setClock('2026-11-14T06:00:00Z');
      await narration(page).waitFor();
    });
  });
});
