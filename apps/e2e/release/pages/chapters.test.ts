import { squadUpkeepOf } from '@chaosforge/engine';
import { drawKeys, restoreRun } from '@chaosforge/replay';
import { describeInBrowser, screenshot } from '../../src/index.js';
import { openAt, openingWhere } from '../../test/browser/saves.js';
import { offer, option, playOut, purchaseIn } from '../../test/browser/table.js';
import { siteForSuite } from '../../test/browser/visit.js';
import { faultsIn } from './legibility.js';
import { SIZES } from './tables.js';

const FLOORS_LEAST = 2;

/** Whether the moves that `playOut` makes win enough floors from this opening. */
function goesFar(_, { ticket, secret }) {
  for (const actions = []; ;) {
    const { state } = restoreRun(ticket, actions, drawKeys({ ticket, secret }, actions));
    if (state.floorsWon >= FLOORS_LEAST) return true;
    if (state.phase === 'blessing') actions.push({ type: 'bless', choice: 0 });
    else if (state.phase === 'ended' || squadUpkeepOf(state) > state.reserve) return false;
    else actions.push(purchaseIn(state) ?? { type: 'fight' });
  }
}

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
      await openAt(page, openingWhere(goesFar, { chapter }));

      const { floorsWon, phase } = await playOut(page, { press, buy }, 10);

      await screenshot(page, `chapter-${chapter}-${size}-end`, false);
      faults.push(...(await faultsIn(page.locator('[data-showing=ended]'))));
      expect({ phase, faults }).toEqual({ phase: 'ended', faults: [] });
      expect(floorsWon).toBeGreaterThanOrEqual(FLOORS_LEAST);
    }),
  );
});
