import { gzipSync } from 'node:zlib';
import { describeInBrowser } from '../../../src/index.js';
import { siteForSuite } from './visit.js';

const SCRIPT_BYTES_MAX = 220_000;
const WITHOUT_STAGE = ['/', '/leaderboards', '/daily', '/codex', '/credits', '/account'];

describeInBrowser('the script of a page', () => {
  const site = siteForSuite();

  /** Every script that the page fetches, prefetches or holds inline, until the network is idle. */
  async function scriptsOf(path: string): Promise<string[]> {
    const page = await site.visit();
    const fetched: Promise<string>[] = [];
    page.on('response', (response) => {
      if (response.headers()['content-type']?.includes('javascript')) fetched.push(response.text());
    });
    expect((await page.goto(path, { waitUntil: 'networkidle' }))?.status()).toBe(200);
    const inline = await page.evaluate(() =>
      [...document.scripts].map(({ text }) => text).join(''),
    );
    return [inline, ...(await Promise.all(fetched))];
  }

  it.each(WITHOUT_STAGE)('%s has no Pixi, and at most 220 KB gzipped', async (path) => {
    const scripts = await scriptsOf(path);
    const bytes = scripts.reduce((sum, script) => sum + gzipSync(script).length, 0);
    if (process.env.CHAOSFORGE_SHOW_BUDGET) process.stdout.write(`${path} ${bytes}\n`);
    expect(scripts.length).toBeGreaterThan(1);
    expect(scripts.some((script) => script.includes('PixiJS'))).toBe(false);
    expect(bytes).toBeLessThanOrEqual(SCRIPT_BYTES_MAX);
  });
});
