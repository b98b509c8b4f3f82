import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { resultOf, squadWorthOf } from '@chaosforge/engine';
import type { Page } from 'playwright-core';
import { retreatAt, watchFile } from '../../release/pages/runs.js';
import { describeInBrowser, ROOT, screenshot } from '../../src/index.js';
import { momentWhere, openAt, openingWhere, saveOf, stateOf } from './saves.js';
import { button, mouseOn, offer, playOut, purchaseIn, showing } from './table.js';
import { expectAccessible, PHONE, siteForSuite } from './visit.js';

const OF_THE_SALE = '[data-worth], [data-score-change], [data-sale], [data-series=worth]';

const figureOf = async (page: Page, name: string) =>
  Number(await page.locator(`[data-${name}]`).first().getAttribute(`data-${name}`));

describeInBrowser('the final sale', () => {
  const site = siteForSuite();

  it('is foretold by a purchase’s preview and the squad’s worth, and shown on the result', async () => {
    const page = await site.visit(PHONE);
    await openAt(page, openingWhere(purchaseIn));
    const before = await stateOf(page);
    expect(await figureOf(page, 'worth')).toBe(squadWorthOf(before));

    await offer(page, purchaseIn(before).offer).press('Enter');
    const preview = page.getByRole('region', { name: 'In hand' }).locator('[data-score-change]');
    const foretold = Number(await preview.getAttribute('data-score-change'));
    await screenshot(page, 'sale-preview');
    await page.keyboard.press('Enter');
    await preview.waitFor({ state: 'detached' });
    const worth = await figureOf(page, 'worth');
    expect(worth).toBeGreaterThan(squadWorthOf(before));

    const { score } = resultOf(await playOut(page, mouseOn(page), 0));
    expect(foretold).toBeLessThan(0);
    expect(score).toBe(resultOf(before).score + foretold);
    expect(await figureOf(page, 'sale')).toBe(worth);
    const sale = page.getByRole('region', { name: 'Final sale' });
    await sale.getByText('item by item').tap();
    await sale.getByText('Short Sword').first().waitFor();
    await expectAccessible(page);
    await screenshot(page, 'sale-result');
  });

  it('is in the theatre for ruleset 2, and not for a replay of release 1', async () => {
    const page = await site.visit({ reducedMotion: 'reduce' });
    async function watchAndVerify(replay) {
      await watchFile(page, replay);
      await button(page, 'Verify it yourself').click();
      await page.locator('[data-status=passed]', { hasText: 'the stated result' }).waitFor();
      await page.keyboard.press('Escape');
    }
    await watchAndVerify(retreatAt(momentWhere(({ floorsWon }) => floorsWon === 2)));
    await page.getByText('Squad’s worth').waitFor();
    await screenshot(page, 'sale-theatre');

    const file = join(ROOT, 'releases/1/replays/practice-2-sample-9.cfreplay');
    await watchAndVerify(JSON.parse(gunzipSync(readFileSync(file)).toString()));
    await page.getByText('Chapter II · Ruleset 1').waitFor();
    expect(await page.locator(OF_THE_SALE).count()).toBe(0);
  });

  it('has no part in Practice by ruleset 1, where a seed gives what it gave in release 1', async () => {
    const { localStorage: stored } = JSON.parse(
      readFileSync(join(ROOT, 'releases/1/browser.json'), 'utf8'),
    );
    const { seed, keys } = JSON.parse(stored['chaosforge.run.practice']);
    const page = await site.visit();
    await page.goto(`/play?seed=${seed}&ruleset=1`);
    await page.getByText('These are older rules.').waitFor();
    await screenshot(page, 'lobby-ruleset-1');
    await button(page, 'Start').click();
    await showing(page);
    expect(await saveOf(page)).toMatchObject({ ticket: { ruleset: 1 }, keys: [keys[0]] });
    await offer(page, 0).press('Enter');
    await page.getByRole('region', { name: 'In hand' }).waitFor();
    expect(await page.locator(OF_THE_SALE).count()).toBe(0);
    await page.keyboard.press('Escape');
    await playOut(page, mouseOn(page), 0);
    expect(await page.locator(OF_THE_SALE).count()).toBe(0);

    // By ruleset 2 a seed is one run, however it is typed.
    const secrets = new Set();
    for (const typed of ['k7qm2x', ' Ｋ7QM\u200b2X ']) {
      await page.goto(`/play?seed=${seed}`);
      await page.getByLabel('Seed', { exact: true }).fill(typed);
      await button(page, 'Start').click();
      await page.locator('[data-worth]').waitFor();
      secrets.add((await saveOf(page)).secret);
    }
    expect(secrets.size).toBe(1);
  });
});
