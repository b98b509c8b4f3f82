import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { describeNeeding } from '@chaosforge/embedded-db/testing';
import type { Browser, Page } from 'playwright-core';
import { ROOT } from './program.js';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable'];
const ON_MACOS = '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome';

function findChromium(): string | undefined {
  const { CHAOSFORGE_CHROMIUM: chosen, PATH = '' } = process.env;
  const onPath = NAMES.flatMap((name) => PATH.split(delimiter).map((folder) => join(folder, name)));
  return (chosen ? [chosen] : [...onPath, ON_MACOS]).find((path) => existsSync(path));
}

const executablePath = findChromium();

export const describeInBrowser = describeNeeding('Chromium', executablePath !== undefined);

export async function launchBrowser(): Promise<Browser> {
  const { chromium } = await import('playwright-core');
  return chromium.launch({ executablePath, args: ['--disable-quic'] });
}

/** Saves screenshots/NAME.png, for a person to look at. */
export async function screenshot(page: Page, name: string, fullPage = true): Promise<void> {
  await page.screenshot({ path: join(ROOT, 'screenshots', `${name}.png`), fullPage });
}
