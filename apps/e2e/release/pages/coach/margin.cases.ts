import { marginsOf } from '@chaosforge/review';
import type { Page } from 'playwright-core';
import { marginMeter } from '../../../test/browser/puzzles.js';
import { hostRoom } from '../../../test/browser/rooms.js';
import { openAt, openingWhere, stateOf } from '../../../test/browser/saves.js';
import { button, showing } from '../../../test/browser/table.js';
import { aPlayer, call } from '../runs.js';

async function expectNoReview(page: Page) {
  await showing(page);
  await button(page, 'Run menu').click();
  await page.getByRole('dialog').waitFor();
  expect(await marginMeter(page).count()).toBe(0);
  expect(await page.locator('body').innerText()).not.toMatch(/margin|hint|puzzle/i);
}

export function marginCases(site) {
  it('shows the margin in Practice, and nothing for an open decision of a ranked run or a race', async () => {
    const page = await aPlayer(site, 'Bram');
    await openAt(page, openingWhere(Boolean));
    await button(page, 'Show the margin').click();
    await page.reload();
    const { margin } = marginsOf(await stateOf(page));
    await page.locator(`[data-margin="${margin}"]`).first().waitFor();

    await page.goto('/play?start=arena');
    await expectNoReview(page);
    expect(page.workers()).toEqual([]);

    // The run's end would close its menu by a step back, which cancels a page that is loading.
    await page.goto('/race');
    const { openRun } = await call(page, '{ me { openRun { id } } }');
    await call(page, 'mutation ($id: ID!) { abandonRun(runId: $id) { id } }', openRun);
    const room = await hostRoom([page]);
    await room.addBot('standard');
    await room.start();
    await page.goto(room.path);
    await expectNoReview(page);
  });
}
