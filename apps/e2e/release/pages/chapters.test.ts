import { describeInBrowser, screenshot } from '../../src/index.js';
import { openAt } from '../../test/browser/saves.js';
import { offer, option, playOut } from '../../test/browser/table.js';
import { siteForSuite } from '../../test/browser/visit.js';
import { faultsIn } from './legibility.js';
import { opening, SIZES } from './tables.js';

/** On this seed, buying whatever fits wins a few floors of each chapter below. */
const SEED = 'mike';

describeInBrowser('a run, played to its end,', () => {
  const site = siteForSuite();

  describe.each([1, 6, 10])('in chapter %i', (chapter) =>
    it.each(Object.keys(SIZES))('can be worked and read on a %s', async (size) => {
      const page = await site.visit({ ...SIZES[size], reducedMotion: 'reduce' });
      const press = (control) => (SIZES[size].hasTouch ? control.tap() : control.click());
      const faults = [];
      async function buy(_, purchase) {
        await press(offer(page, purchase.offer));
        await page.keyboard.press(String(purchase.to.member + 1));
        faults.push(...(await faultsIn(page.getByRole('region', { name: 'In hand' }))));
        await press(option(page, /^Buy/).first());
      }
      await openAt(page, opening(SEED, chapter));

      const { floorsWon, phase } = await playOut(page, { press, buy }, 10);

      await screenshot(page, `chapter-${chapter}-${size}-end`, false);
      faults.push(...(await faultsIn(page.locator('[data-showing=ended]'))));
      expect({ phase, faults }).toEqual({ phase: 'ended', faults: [] });
      expect(floorsWon).toBeGreaterThan(1);
    }),
  );
});
