import { launchBrowser, pauseBetweenPresses } from '../dist/chromium.js';

const SHOP = '[data-showing=shop][aria-busy=false]';

/** What Chromium keeps for a guest who has left a Practice run and a ranked one in the middle. */
export async function recordBrowser(url) {
  const browser = await launchBrowser();
  try {
    const page = await browser.newPage({ baseURL: url });
    await pauseBetweenPresses(page);
    const runs = {};
    for (const [slot, mode] of [
      ['practice', 'practice'],
      ['ranked', 'arena'],
    ]) {
      await page.goto(`/play?start=${mode}`);
      if (mode === 'practice') await page.getByRole('button', { name: 'Start' }).click();
      await page.locator(SHOP).waitFor();
      await page.getByRole('button', { name: /^Reroll/ }).click();
      await page.locator(SHOP).waitFor();
      // One move that stands and one that is taken back, neither committed.
      const rows = page.getByRole('button', { name: /^(Front|Back)$/ });
      await rows.first().click();
      await rows.last().click();
      await page.getByRole('button', { name: /^Undo/ }).click();
      runs[slot] = { rows: await rows.allTextContents() };
    }
    const { cookies, origins } = await page.context().storageState();
    return {
      cookies: cookies.map(({ name, value }) => ({ name, value })),
      localStorage: Object.fromEntries(
        origins[0].localStorage.map(({ name, value }) => [name, value]),
      ),
      runs,
    };
  } finally {
    await browser.close();
  }
}
