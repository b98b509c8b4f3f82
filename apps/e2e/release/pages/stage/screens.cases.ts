import { screenshot } from '../../../src/index.js';
import { momentWhere, openAt } from '../../../test/browser/saves.js';
import { offer } from '../../../test/browser/table.js';
import { expectAccessible } from '../../../test/browser/visit.js';
import { replayWhere, watchFile } from '../runs.js';
import { LOOKS } from '../world.js';
import { STILL, press } from './controls.js';

export function screenCases(site) {
  const clear = replayWhere(({ cleared }) => cleared);
  const late = (phase) => momentWhere((run) => run.phase === phase && run.floorsWon >= 6, 3);
  const [shop, blessing] = ['shop', 'blessing'].map(late);

  const SCREENS = {
    home: (page) => page.goto('/'),
    start: (page) => page.goto('/play?start=practice'),
    codex: (page) => page.goto('/codex'),
    credits: (page) => page.goto('/credits'),
    shop: (page) => openAt(page, shop),
    holding: (page) => offer(page, 0).press('Enter'),
    async workbench(page) {
      await press(page, 'Escape', 'e');
      await page.getByRole('dialog').waitFor();
    },
    blessing: (page) => openAt(page, blessing),
    async result(page) {
      await openAt(page, clear);
      await page.getByRole('link', { name: 'Chaosforge' }).waitFor();
    },
    async theatre(page) {
      await watchFile(page, clear);
      await press(page, 'n', 'n', 'n');
    },
    async stage(page) {
      await press(page, 'End', 'ArrowLeft', '.', '.', '.');
      await page.locator('canvas').waitFor();
    },
  };

  it.each(Object.keys(LOOKS))('fit the window and satisfy axe: %s', async (look) => {
    const page = await site.visit({ ...LOOKS[look], ...STILL });
    for (const [name, open] of Object.entries(SCREENS)) {
      await open(page);
      await page.waitForLoadState('networkidle');
      await screenshot(page, `screen-${name}-${look}`, !['codex', 'workbench'].includes(name));
      await expectAccessible(page);
      const width = await page.evaluate(() => document.documentElement.scrollWidth);
      expect({ name, width }).toEqual({ name, width: LOOKS[look].viewport.width });
    }
  });
}
