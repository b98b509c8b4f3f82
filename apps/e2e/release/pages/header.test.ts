import { describeInBrowser, screenshot } from '../../src/index.js';
import { button } from '../../test/browser/table.js';
import { expectAccessible, PHONE, siteForSuite } from '../../test/browser/visit.js';

describeInBrowser('the header', () => {
  const site = siteForSuite();
  const linksIn = (page) => page.getByRole('navigation').getByRole('listitem').allInnerTexts();
  const trimmed = async (page) => (await linksIn(page)).map((text) => text.trim());

  it('is worked by the keyboard alone', async () => {
    const page = await site.visit();
    await page.goto('/credits');
    await page.waitForLoadState('networkidle');
    const watch = button(page, 'Watch');
    await watch.press('Enter');
    expect(await trimmed(page)).toEqual(['Live', 'TV', 'Replays']);
    await screenshot(page, 'header-open', false);
    await expectAccessible(page);

    await page.keyboard.press('Tab');
    await page.keyboard.press('Escape');
    expect(await linksIn(page)).toEqual([]);
    expect(await watch.evaluate((part) => part === document.activeElement)).toBe(true);

    await watch.press('Enter');
    for (let tab = 0; tab < 4; tab++) await page.keyboard.press('Tab');
    expect(await linksIn(page)).toEqual([]);
    for (const key of ['Space', 'Tab', 'Tab', 'Enter']) await page.keyboard.press(key);
    await page.waitForURL('/leaderboards?mode=ratings');
    expect(await linksIn(page)).toEqual([]);
    const current = page.locator('header :is([aria-current=true], [aria-current=page])');
    expect((await current.allTextContents()).map((text) => text.trim())).toEqual([
      'Rankings',
      'Race rating',
    ]);
  });

  it.each(['en', 'ko', 'ja', 'zh-CN', 'zh-TW', 'es'])(
    'fits at its narrowest in %s',
    async (locale) => {
      const page = await site.visit({ viewport: { width: 900, height: 700 }, locale });
      await page.goto('/credits');
      const bar = page.getByRole('navigation');
      const cut = (part) => part.scrollWidth > part.clientWidth;
      expect([await bar.evaluate(cut), await bar.locator('bdi').evaluate(cut)]).toEqual([
        false,
        false,
      ]);
    },
  );

  it('folds into a menu on a phone, which closes on the page that was chosen', async () => {
    const page = await site.visit({ ...PHONE, locale: 'es' });
    await page.goto('/leaderboards');
    await page.waitForLoadState('networkidle');
    await button(page, 'Menú').tap();
    await page.getByRole('dialog').getByRole('heading', { name: 'Ver' }).waitFor();
    await screenshot(page, 'header-phone-es', false);
    await expectAccessible(page);
    await page.getByRole('dialog').getByRole('link', { name: 'Comandantes' }).tap();
    await page.waitForURL('/leaderboards?mode=commanders');
    await page.getByRole('dialog').waitFor({ state: 'detached' });
  });
});
