import type { Page } from 'playwright-core';

/** A replay then waits to be started, and so costs nothing while a test is busy elsewhere. */
export const STILL = { reducedMotion: 'reduce' };

export const narration = (page: Page) => page.locator('[data-narration]');
export const timeline = (page: Page) => page.getByRole('slider', { name: 'Timeline' });
export const runCards = (page: Page) => page.locator('main ol > li > a');

export async function press(page: Page, ...keys: string[]) {
  for (const key of keys) await page.keyboard.press(key);
}

export async function closeDialog(page: Page) {
  await press(page, 'Escape');
  await page.getByRole('dialog').waitFor({ state: 'detached' });
}

export async function expectToFitPhone(page: Page) {
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
}
