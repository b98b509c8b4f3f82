import type { Page } from 'playwright-core';
import { describeInBrowser, screenshot } from '../../src/index.js';
import { inputOn, look } from '../../test/browser/double-press.js';
import { saveOf, stateOf } from '../../test/browser/saves.js';
import { button, mouseOn, playOut, showing } from '../../test/browser/table.js';
import { expectAccessible, PHONE, siteForSuite } from '../../test/browser/visit.js';

const savesIn = (page: Page) =>
  page.evaluate(() => Object.keys(localStorage).filter((key) => key.includes('.run.')));

describeInBrowser('the Daily’s page', () => {
  const site = siteForSuite();
  const practise = (page: Page) => page.getByRole('link', { name: 'Practise this tower' });

  it('shows a visitor the foes and shop that practice then meets, each time with new luck', async () => {
    const page = await site.visit();
    await page.goto('/daily');
    const floors = page.locator('[data-floor]');
    const first = (name: string) => floors.first().getByRole('list', { name }).getByRole('button');
    await first('Foes').first().press('Enter');
    await page.getByRole('dialog').getByText('ATK').first().waitFor();
    await screenshot(page, 'daily-card', false);
    await page.keyboard.press('Escape');
    await page.getByRole('dialog').waitFor({ state: 'detached' });
    expect(await floors.count()).toBe(10);
    await expectAccessible(page);
    const words = (texts: string[]) => texts.map((text) => text.trim().replace(/\s+/g, ' '));
    const foes = words(await first('Foes').allInnerTexts());
    const wares = words(await first('Opening shop').allInnerTexts());

    await practise(page).click();
    await showing(page);
    const met = page.getByRole('region', { name: 'Coming battle' }).getByRole('listitem');
    expect(words(await met.allInnerTexts()).slice(0, -1)).toEqual(
      foes.map((name) => expect.stringContaining(name)),
    );
    const offered = words(await page.locator('[data-offer]').allInnerTexts());
    expect(offered.map((text) => text.split(' ').sort())).toEqual(
      wares.map((text) => text.split(' ').sort()),
    );

    const [save, { offers }] = [await saveOf(page), await stateOf(page)];
    await playOut(page, mouseOn(page), 0);
    await button(page, 'Practise this tower again').click();
    await showing(page);
    await page.reload();
    await showing(page);
    expect((await stateOf(page)).offers).toEqual(offers);
    expect((await saveOf(page)).secret).not.toBe(save.secret);
  });

  it('starts one practice for a double tap, and asks before a fourth replaces one', async () => {
    const page = await site.visit({ ...PHONE, hurried: true });
    const input = await inputOn(page);
    for (const count of [1, 2, 3]) {
      await page.goto('/daily');
      await practise(page).waitFor();
      await look(page);
      await input.twice('touch', practise(page));
      await showing(page);
      expect(await savesIn(page)).toHaveLength(count);
    }
    const kept = await savesIn(page);
    const tab = await page.context().newPage();
    await tab.goto('/daily');
    await tab.goto(await practise(tab).getAttribute('href'));
    await tab.getByText('This replaces the Practice run').waitFor();
    await screenshot(tab, 'daily-fourth-practice');
    expect(await savesIn(tab)).toEqual(expect.arrayContaining(kept));

    await tab.goto('/play?tower=2020-01-01');
    await tab.getByText('That day has no tower to practise.').waitFor();
  });
});
