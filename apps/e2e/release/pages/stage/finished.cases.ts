import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { TABLES } from '@chaosforge/domain/database';
import { grantSeals } from '@chaosforge/domain/players';
import { connect } from '@chaosforge/platform';
import { eventually, screenshot } from '../../../src/index.js';
import { saveOf } from '../../../test/browser/saves.js';
import { button } from '../../../test/browser/table.js';
import { PHONE, expectAccessible } from '../../../test/browser/visit.js';
import { STILL, closeDialog, expectToFitPhone, narration, press, runCards } from './controls.js';
import { aPlayer, call, dropFile, playRanked, replayWhere, stageOf } from '../runs.js';

export function finishedCases(site, env) {
  let id;

  beforeAll(async () => {
    const player = await aPlayer(site, 'Veteran');
    // Three floors make a record, and the server's secret can deal a worse run.
    for (let floors = 0, tries = 0; floors < 3 && tries < 10; tries++) {
      const run = await playRanked(player, { floors: 3 });
      await run.end();
      await run.verdict();
      [id, floors] = [run.id, run.state.floorsWon];
    }
  });

  it('is found by chapter, mode, player, position and item, with each item’s rates', async () => {
    const page = await site.visit(STILL);
    const found = () =>
      runCards(page).evaluateAll((links) => links.map(({ pathname }) => pathname));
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
    const row = page.getByRole('row').filter({ has: page.getByRole('button', { pressed: true }) });
    await row.waitFor();
    expect(await row.getByRole('cell').allTextContents()).toEqual(
      [top.pickRate, top.clearRate].map((rate) => rate.toLocaleString('en', { style: 'percent' })),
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

    const phone = await site.visit({ ...PHONE, locale: 'ko' });
    await phone.goto(page.url());
    await Promise.all([runCards(phone).first().waitFor(), phone.getByRole('table').waitFor()]);
    await expectToFitPhone(phone);
    await screenshot(phone, 'runs-phone-ko');
  });

  it('has a title and a picture in a chat app, which give nothing away', async () => {
    const headers = { 'user-agent': 'Mozilla/5.0 (compatible; Discordbot/2.0)' };
    const html = await (await fetch(`${site.url()}/runs/${id}`, { headers })).text();
    const head = html.slice(0, html.indexOf('</head>'));
    const tag = (name) => new RegExp(`"og:${name}" content="([^"]+)"`).exec(head)[1];
    expect(tag('title')).toMatch(/^Veteran · Arena · Chapter I\b/);
    expect(head).not.toMatch(/Score|Floors won/);
    const picture = await fetch(tag('image'));
    expect([picture.status, picture.headers.get('content-type')]).toEqual([200, 'image/png']);
  });

  it('counts a viewer once, and plays a moment inside another site’s page', async () => {
    const page = await site.visit(STILL);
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
    expect(await frame.getByText('1 view', { exact: true }).count()).toBe(1);
    expect(await frame.getByRole('navigation').count()).toBe(0);
    await screenshot(page, 'embed');
    const [tab] = await Promise.all([
      page.context().waitForEvent('page'),
      frame.getByRole('link', { name: 'Veteran' }).click(),
    ]);
    await tab.waitForURL('**/players/Veteran');
  });

  it('is on TV as a record while nobody plays, over and over, and a file is compared with it', async () => {
    const page = await site.visit(STILL);
    await page.goto('/live/tv');
    await page.getByRole('heading', { name: 'Veteran' }).waitFor();
    await narration(page).waitFor();
    await page.keyboard.press('End');
    await narration(page)
      .getByText(/Retreats|The run ends/)
      .waitFor();
    await button(page, 'Next').click();
    await narration(page).getByText('The run begins').waitFor();

    await dropFile(page, JSON.stringify(replayWhere(() => true)), 'mine');
    await page.getByRole('heading', { name: 'mine', exact: true }).waitFor();
    await button(page, 'Compare').click();
    await button(page, 'The record').click();
    await page.getByRole('columnheader', { name: 'Veteran' }).waitFor();
  });

  it('proves itself, links to a hit and forks there', async () => {
    const page = await site.visit(STILL);
    await page.goto(`/runs/${id}`);
    await narration(page).waitFor();
    await press(page, 'Home', '.', '.', '.');
    const stage = await stageOf(page);
    await screenshot(page, 'theatre');
    await expectAccessible(page);

    await button(page, 'Verify it yourself').click();
    await page.getByText('Every check passed.').waitFor();
    expect(await page.locator('[data-status=passed]').count()).toBe(6);
    await closeDialog(page);

    await button(page, 'Compare').click();
    await page.getByRole('dialog').getByLabel('A run’s address').fill(page.url());
    await press(page, 'Enter');
    await page.getByText('The two runs end level.').waitFor();
    await closeDialog(page);

    const [download] = await Promise.all([
      page.waitForEvent('download'),
      page.getByRole('link', { name: 'Download' }).click(),
    ]);
    const replay = JSON.parse(readFileSync(await download.path(), 'utf8'));
    expect(replay.ticket.runId).toBe(id);

    await button(page, 'Link to this moment').click();
    await page.goto(await page.getByLabel('Address').inputValue());
    expect(await stageOf(page)).toBe(stage);

    await button(page, 'Take over from here').click();
    await button(page, 'Play on').click();
    await page.locator('[data-showing=shop]').waitFor();
    const before = replay.actions.slice(
      0,
      replay.actions.findIndex(({ type }) => type === 'fight'),
    );
    const { ticket, actions, moves } = await saveOf(page);
    expect([ticket.mode, ticket.runId, [...actions, ...moves.flat()]]).toEqual([
      'PRACTICE',
      expect.stringMatching(/^practice-/),
      before,
    ]);
  });

  it('says why it has no replay, if it is unknown, rejected or sealed', async () => {
    const page = await aPlayer(site, 'Early Bird');
    for (const unknown of ['00000000-0000-4000-8000-000000000000', 'nonsense']) {
      const response = await page.request.get(`/runs/${unknown}`);
      expect(response.status()).toBe(404);
      expect(await response.text()).toContain('NoSuchRun');
    }

    const cheat = await playRanked(page, { floors: 0 });
    await cheat.end([{ type: 'sell', item: 999 }, { type: 'retreat' }]);
    await cheat.verdict();
    await page.goto(`/runs/${cheat.id}`);
    await page.getByText('Action 0 breaks the rules.').waitFor();

    // The Daily needs the first seal.
    await grantSeals(env.DATABASE_URL, (await call(page, '{ me { id } }')).id, [1]);
    const { chapter } = await call(page, '{ daily { chapter } }');
    // Only a day that was opened by ruleset 1, before an upgrade, seals its runs.
    const database = await connect(env.DATABASE_URL, TABLES);
    await database.query('UPDATE public.dailies SET ruleset = 1');
    await database.destroy();
    const daily = await playRanked(page, { mode: 'DAILY', chapter, floors: 1 });
    await daily.end();
    await page.goto(`/runs/${daily.id}`);
    await page.getByRole('heading', { name: 'Sealed until the day ends' }).waitFor();
    expect(await page.getByRole('slider').count()).toBe(0);
    await screenshot(page, 'run-sealed');
    await expectAccessible(page);
    await page.goto('/daily');
    await page.getByText('Squads and replays stay hidden until the day ends.').waitFor();
    expect(await page.locator('[data-floor], a[href*="tower="]').count()).toBe(0);
  });
}
