import { currentRuleset as rules } from '@chaosforge/content';
import type { Page } from 'playwright-core';
import { screenshot } from '../../../src/index.js';
import { PHONE, expectAccessible } from '../../../test/browser/visit.js';
import { expectToFitPhone } from './controls.js';

const cards = (page: Page) => page.locator('main ul:not(ul ul) > li');

export function codexCases(site) {
  async function open(section: string, options = {}) {
    const page = await site.visit(options);
    await page.goto(`/codex?section=${section}`, { waitUntil: 'networkidle' });
    return page;
  }

  it('has a card for everything in the ruleset, filters items, and searches every section', async () => {
    const page = await open('odds');
    const sections = {
      Items: rules.items,
      Monsters: rules.monsters,
      Members: Object.values(rules.positions),
      Synergies: rules.synergies,
      Workbench: rules.fittings,
      Blessings: [...rules.blessings, ...rules.ruins],
      Recipes: rules.fusions,
    };
    for (const [name, specs] of Object.entries(sections)) {
      await page.getByRole('radio', { name }).check();
      expect([name, await cards(page).count()]).toEqual([name, specs.length]);
    }
    expect(page.url()).toMatch(/section=recipes$/);

    await page.getByRole('radio', { name: 'Items' }).check();
    await page.getByLabel('Element', { exact: true }).selectOption('Void');
    await page.getByLabel('Kind').selectOption('Weapon');
    const wanted = rules.items.filter(
      ({ element, category }) => element === 'void' && category === 'weapon',
    );
    expect(await cards(page).count()).toBe(wanted.length);
    await screenshot(page, 'codex');
    await expectAccessible(page);

    await page.getByRole('searchbox').fill(' ÉMBER st');
    await page.getByText('1 entry.').waitFor();
    await page.getByRole('searchbox').fill('kraken');
    await page.getByText('Ink Kraken').waitFor();
    await page.getByRole('searchbox').fill('scar');
    await page.getByRole('heading', { name: 'Wear and scars' }).waitFor();
    await page.getByRole('searchbox').fill('<none>');
    await page.getByText('Nothing matches.').waitFor();
  });

  it('gives odds that add up, and only for what the squad can use', async () => {
    const page = await open('odds');
    const chances = page.getByRole('region', { name: /By item/ }).getByRole('listitem');
    const shown = await chances.locator('b').allTextContents();
    const total = shown.reduce((sum, text) => sum + parseFloat(text), 0);
    // Each is rounded to a tenth of a point.
    expect(Math.abs(total - 100)).toBeLessThanOrEqual(shown.length * 0.05);
    expect(await chances.filter({ hasText: 'Orb' }).count()).toBe(0);
    const sage = page.getByRole('button', { name: 'Chimera Sage' });
    // The section is in the first HTML, and takes presses only once its own script has come.
    await page.waitForFunction(
      (button) => Object.keys(button).some((key) => key.startsWith('__reactProps')),
      await sage.elementHandle(),
    );
    await sage.click();
    await chances.filter({ hasText: 'Orb' }).first().waitFor();
    await expectAccessible(page);
  });

  it('fits a phone in Korean, and credits the icons’ makers and licence', async () => {
    const page = await open('items', { ...PHONE, locale: 'ko' });
    for (const section of await page.getByRole('radiogroup').first().getByRole('radio').all()) {
      await section.check();
      await page.locator('main :is(ul, table)').first().waitFor();
      await expectToFitPhone(page);
    }
    await page.getByRole('heading', { name: '마모와 흉터' }).waitFor();
    await expectToFitPhone(page);
    await screenshot(page, 'codex-phone-ko');

    await page.goto('/credits');
    await page.getByText('Lorc, Delapouite').waitFor();
    expect(await page.getByRole('link', { name: 'CC BY 3.0' }).getAttribute('href')).toBe(
      'https://creativecommons.org/licenses/by/3.0/',
    );
    await expectAccessible(page);
  });
}
