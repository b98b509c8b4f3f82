// Benchmarks use this too, so it imports nothing of Jest.
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import type { Browser, BrowserContext, Page } from 'playwright-core';

// The first starts no browser interface for each page, and so takes a third less CPU.
const NAMES = [
  'chromium-headless-shell',
  'chromium',
  'chromium-browser',
  'google-chrome',
  'google-chrome-stable',
];
const ON_MACOS = '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome';

function findChromium(): string | undefined {
  const { CHAOSFORGE_CHROMIUM: chosen, PATH = '' } = process.env;
  const onPath = NAMES.flatMap((name) => PATH.split(delimiter).map((folder) => join(folder, name)));
  return (chosen ? [chosen] : [...onPath, ON_MACOS]).find((path) => existsSync(path));
}

export const executablePath = findChromium();

export async function launchBrowser(): Promise<Browser> {
  const { chromium } = await import('playwright-core');
  return chromium.launch({ executablePath, args: ['--disable-quic', '--disable-gpu-compositing'] });
}

const PAUSES = `{
  let pausedMs = 0;
  const pause = (event) => {
    pausedMs += 1000;
    Object.defineProperty(event, 'timeStamp', { value: event.timeStamp + pausedMs });
    if (event.sourceCapabilities?.firesTouchEvents) Object.defineProperty(event, 'detail', { value: 1 });
  };
  addEventListener('mousedown', pause, true);
  addEventListener('keydown', pause, true);
}`;

/**
 * A script presses faster than any person, and the site would take many of its presses for double
 * ones. This dates each press a second later than the one before, with no real wait. A `dblclick`
 * and a held key stay what they are.
 */
export async function pauseBetweenPresses(target: BrowserContext | Page): Promise<void> {
  await target.addInitScript(PAUSES);
}
