import { join } from 'node:path';
import { describeNeeding } from '@chaosforge/embedded-db/testing';
import type { Page } from 'playwright-core';
import { executablePath } from './chromium.js';
import { ROOT } from './program.js';

export const describeInBrowser = describeNeeding('Chromium', executablePath !== undefined);

/** Saves screenshots/NAME.png, for a person to look at. */
export async function screenshot(page: Page, name: string, fullPage = true): Promise<void> {
  await page.screenshot({ path: join(ROOT, 'screenshots', `${name}.png`), fullPage });
}
