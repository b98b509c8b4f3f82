// Benchmarks use this too, so it imports nothing of Jest.
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import type { Browser } from 'playwright-core';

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
