import { once } from 'node:events';
import { createServer } from 'node:http';
import { newSigningKey } from '@chaosforge/backend';
import { createTestDatabase, describeOnPostgres } from '@chaosforge/embedded-db/testing';
import type { Page } from 'playwright-core';
import { Program, describeInBrowser, eventually, screenshot } from '../../../src/index.js';
import { stateOf } from '../play/saves.js';
import { button, buyByDrag, purchaseIn, showing } from '../play/table.js';
import { PHONE, expectAccessible, siteForSuite } from '../play/visit.js';
import { frontDoor } from './front-door.js';
import { ADVANCE, call, playRanked, verdictOf } from './runs.js';

const narration = (page: Page) => page.locator('[data-narration]');
const cards = (page: Page) => page.locator('main ol > li > a');
const fitsPhone = async (page: Page) =>
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);

/** Whatever stands at the table: each ware by its serial number. */
const waresOn = (page: Page) =>
  page
    .locator('[data-ware]')
    .evaluateAll((wares) => wares.map(({ dataset }) => dataset.ware).sort());

describeOnPostgres('with two API processes', () => {
  describeInBrowser('spectators', () => {
    const env = { CHAOSFORGE_SIGNING_KEY: newSigningKey(), CHAOSFORGE_RATE_LIMIT: 'off' };
    let database, secondApi, door, origin;

    beforeAll(async () => {
      database = await createTestDatabase();
      env.DATABASE_URL = database.url;
    });
    const site = siteForSuite({ env });
    beforeAll(async () => {
      secondApi = new Program('apps/api/dist/main.js', [], { ...env, CHAOSFORGE_PORT: '0' });
      const page = await site.visit();
      origin = new URL((await page.request.get('/healthz')).url()).origin;
      door = await frontDoor({ pages: origin, api: await secondApi.prints(/"url":"([^"]+)"/) });
    });
    afterAll(async () => {
      door.close();
      await secondApi.stop();
      await database.drop();
    });

    /** Players reach the first API process, and spectators only the second. */
    const aSpectator = (options = {}) => site.visit({ baseURL: door.url, ...options });

    async function aPlayer(name: string) {
      const page = await site.visit();
      const register =
        'mutation ($name: String!) { register(name: $name, password: "long enough") { token } }';
      await call(page, register, { name });
      return page;
    }

    it('find a run that another page plays, and follow it over a lost connection to its verdict', async () => {
      site.excuseNetwork();
      const player = await aPlayer('Streamer');
      await player.goto('/play?start=arena');
      await showing(player);

      const page = await aSpectator();
      await page.goto('/live');
      await cards(page)
        .filter({ hasText: /Floor 1.*Streamer.*Not yet verified/ })
        .click();
      await page.getByText('1 watching').waitFor();
      expect(await narration(page).textContent()).toBe('The run begins');

      const opening = await stateOf(player);
      const purchase = purchaseIn(opening);
      if (purchase) await buyByDrag(player, opening, purchase);
      await button(player, /^Reroll/).click();
      await narration(page).getByText('Rerolls the shop').waitFor();
      expect(await waresOn(page)).toEqual(await waresOn(player));
      await screenshot(page, 'live-run');
      await expectAccessible(page);

      door.cut();
      await page.getByText('Reconnecting…').waitFor();
      await button(player, 'Fight').click();
      await button(player, 'Continue').click();
      door.mend();
      await page.locator('canvas').waitFor();
      await page.keyboard.press('End');
      expect(await page.getByText('Reconnecting…').count()).toBe(0);

      const { ticket } = opening;
      if ((await showing(player, ['blessing', 'ended'])) !== 'ended')
        await call(player, 'mutation ($id: ID!) { abandonRun(runId: $id) { id } }', {
          id: ticket.runId,
        });
      await button(page, 'Verify it yourself').click();
      await page.getByText('Every check passed.').waitFor();
      const { result } = await call(
        player,
        'query ($id: ID!) { run(id: $id) { result { score } } }',
        { id: ticket.runId },
      );
      await page.getByText(`· Score ${result.score.toLocaleString('en')}`).waitFor();
      expect(await page.getByText('Not yet verified').count()).toBe(0);
    });

    it('are counted over both processes, and are shut out when the player says so', async () => {
      const player = await aPlayer('Shy');
      const run = await playRanked(player, { floors: 1 });
      const [far, near] = [await aSpectator(), await site.visit({ ...PHONE, locale: 'ko' })];
      await far.goto('/live/tv');
      await far.getByRole('heading', { name: 'Shy' }).waitFor();
      await near.goto('/live');
      await cards(near).waitFor();
      await fitsPhone(near);
      await screenshot(near, 'live-phone-ko');
      await expectAccessible(near);
      await cards(near).tap();
      await far.getByText('2 watching').waitFor();
      await near.getByText('2명 관전 중').waitFor();
      await fitsPhone(near);
      await screenshot(near, 'live-run-phone-ko');
      await near.close();

      await player.goto('/account');
      await player.getByRole('switch', { name: 'Let others watch me play', checked: true }).click();
      await far.getByText('This run cannot be watched live.').waitFor();
      await far.goto('/live');
      await far.getByText('Nobody is playing just now.').waitFor();
      await player.reload();
      await player.getByRole('switch', { checked: false, disabled: false }).waitFor();
      await run.submit();
      await verdictOf(player, run.id);
    });

    it('are told where a live log breaks the rules', async () => {
      const cheat = await aPlayer('Cheat');
      const run = await playRanked(cheat, { floors: 0 });
      const page = await aSpectator();
      await page.goto(`/runs/${run.id}`);
      await narration(page).waitFor();
      const actions = [{ type: 'sell', item: 999 }, { type: 'reroll' }];
      await call(cheat, ADVANCE, { id: run.id, from: 0, actions });
      await page.getByText('Action 0 of this log breaks the rules').waitFor();
      await call(cheat, 'mutation ($id: ID!) { abandonRun(runId: $id) { id } }', { id: run.id });
      await page.getByRole('alert').getByText('Rejected').waitFor();
      expect(await narration(page).textContent()).toBe('The run begins');
    });

    describe('of finished runs', () => {
      let id;

      beforeAll(async () => {
        const player = await aPlayer('Veteran');
        // Three floors make a record, and the server's secret can deal a worse run.
        for (let floors = 0, tries = 0; floors < 3 && tries < 10; tries++) {
          const run = await playRanked(player, { floors: 3 });
          await run.submit();
          await verdictOf(player, run.id);
          [id, floors] = [run.id, run.state.floorsWon];
        }
      });

      it('browse them by chapter, mode, player, position and item, with each item’s rates', async () => {
        const page = await aSpectator();
        const found = () =>
          cards(page).evaluateAll((links) => links.map(({ pathname }) => pathname));
        async function expectFound(search: string) {
          const { nodes } = await call(page, `{ runs(${search}, first: 12) { nodes { id } } }`);
          await eventually(async () =>
            expect(await found()).toEqual(nodes.map((run) => `/runs/${run.id}`)),
          );
        }
        const nothing = page.getByText('No verified run matches.');
        const field = (name: string) => page.getByRole('search').getByLabel(name);
        await page.goto('/runs?chapter=99&item=nonsense');
        await expectFound('chapter: 1');
        await screenshot(page, 'runs');
        await expectAccessible(page);

        const {
          items: [top],
        } = await call(page, '{ itemStats { items { item pickRate clearRate } } }');
        await field('Item').selectOption(top.item);
        const row = page
          .getByRole('row')
          .filter({ has: page.getByRole('button', { pressed: true }) });
        expect(await row.getByRole('cell').allTextContents()).toEqual(
          [top.pickRate, top.clearRate].map((rate) =>
            rate.toLocaleString('en', { style: 'percent' }),
          ),
        );
        await expectFound(`item: "${top.item}"`);
        await row.getByRole('button').click();

        await field('Player').fill('veteran');
        await page.keyboard.press('Enter');
        await expectFound('player: "Veteran"');
        const misses = {
          Chapter: '2',
          Mode: 'DEPTHS',
          Position: 'chimera_sage',
          Item: 'hydra_orb',
          Outcome: 'true',
        };
        for (const [name, value] of Object.entries(misses)) {
          await field(name).selectOption(value);
          await nothing.waitFor();
          await page.goBack();
          await page.locator(`a[href="/runs/${id}"]`).waitFor();
        }

        const phone = await aSpectator({ ...PHONE, locale: 'ko' });
        await phone.goto(page.url());
        await Promise.all([cards(phone).first().waitFor(), phone.getByRole('table').waitFor()]);
        await fitsPhone(phone);
        await screenshot(phone, 'runs-phone-ko');
      });

      it('get a title and a picture in a chat app, which give nothing away', async () => {
        const headers = { 'user-agent': 'Mozilla/5.0 (compatible; Discordbot/2.0)' };
        const html = await (await fetch(`${origin}/runs/${id}`, { headers })).text();
        const head = html.slice(0, html.indexOf('</head>'));
        const tag = (name) => new RegExp(`"og:${name}" content="([^"]+)"`).exec(head)[1];
        expect(tag('title')).toMatch(/^Veteran · Arena · Chapter I\b/);
        expect(head).not.toMatch(/Score|Floors won/);
        const picture = await fetch(tag('image'));
        expect([picture.status, picture.headers.get('content-type')]).toEqual([200, 'image/jpeg']);
      });

      it('count once as a view, and play a moment inside another site’s page', async () => {
        const page = await aSpectator();
        await page.goto(`/runs/${id}?action=2`);
        await page.getByText('1 view', { exact: true }).waitFor();
        const moment = await narration(page).textContent();
        await button(page, 'Link to this moment').click();
        const code = await page.getByLabel('Code to embed it').inputValue();
        const blog = createServer((_, response) => {
          response.setHeader('content-type', 'text/html');
          response.end(`<link rel="icon" href="data:,">${code}`);
        });
        await once(blog.listen(0, '127.0.0.1').unref(), 'listening');
        await page.goto(`http://localhost:${blog.address().port}`);
        blog.close();

        const frame = page.frameLocator('iframe');
        expect(await frame.locator('[data-narration]').textContent()).toBe(moment);
        await frame.getByRole('button', { name: 'Next hit' }).click();
        await frame.locator('canvas').waitFor();
        expect(await frame.getByText(/^\d+ views?$/).textContent()).toBe('1 view');
        expect(await frame.getByRole('navigation').count()).toBe(0);
        await screenshot(page, 'embed');
        const [tab] = await Promise.all([
          page.context().waitForEvent('page'),
          frame.getByRole('link', { name: 'Veteran' }).click(),
        ]);
        await tab.waitForURL('**/players/Veteran');
      });

      it('see a record on TV while nobody plays, and another showing after it', async () => {
        const page = await aSpectator();
        await page.goto('/live/tv');
        await page.getByRole('heading', { name: 'Veteran' }).waitFor();
        await page.keyboard.press('End');
        await narration(page)
          .getByText(/Retreats|The run ends/)
          .waitFor();
        await button(page, 'Next run').click();
        await button(page, 'Pause').waitFor();
      });
    });
  });
});
