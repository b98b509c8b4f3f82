// Plays fifty battles on the Pixi stage, with page changes between them and no reload, and compares
// what the page holds afterwards with what it held once warm. It needs a build and Chromium.
import { report, SMALL } from '../../../scripts/bench/report.js';
import { launchBrowser, pauseBetweenPresses } from '../dist/chromium.js';
import { serve } from './serve.mjs';

const WARM_UP_ROUNDS = 8;
const ROUNDS = SMALL ? 4 : 50;
const GROWTH_MAX = 1.15;
const WATCH_MS = 300;
const PAGES = ['/codex', '/leaderboards', '/hub', '/'];
const METRICS = ['JSHeapUsedSize', 'Nodes', 'JSEventListeners'];

async function playRound(page, round) {
  const press = (name) => page.getByRole('button', { name, exact: true }).press('Enter');
  async function follow(path) {
    const link = `a[href="${path}"]`;
    if (path !== '/') await page.locator(`header button:has(+ * ${link})`).press('Enter');
    await page.locator(`header ${link}`).press('Enter');
  }
  await page.getByRole('radio', { name: 'Practice' }).press('Space');
  await page.getByLabel('Seed').fill(String(round));
  await press('Start');
  await press('Fight');
  await page.locator('canvas').waitFor();
  await page.waitForTimeout(WATCH_MS);
  await page.keyboard.press('s');
  await press('Continue');
  const showing = await page.locator('[data-showing]').getAttribute('data-showing');
  if (showing !== 'ended') await press('Run menu');
  await press(showing === 'ended' ? 'Play again' : 'Leave for now');
  await page.waitForFunction(() => !globalThis.history.state.panelGuard);

  const path = PAGES[round % PAGES.length];
  await follow(path);
  await page.waitForURL(path);
  await follow('/play');
  await page.getByRole('heading', { name: 'Start a run' }).waitFor();
}

async function measure(devtools) {
  await devtools.send('HeapProfiler.collectGarbage');
  await devtools.send('HeapProfiler.collectGarbage');
  const { metrics } = await devtools.send('Performance.getMetrics');
  return Object.fromEntries(metrics.map(({ name, value }) => [name, value]));
}

const [site, browser] = await Promise.all([serve(), launchBrowser()]);
try {
  const page = await browser.newPage({ baseURL: site.url, viewport: { width: 1200, height: 760 } });
  await pauseBetweenPresses(page);
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Performance.enable');
  await page.goto('/play');
  let reloads = 0;
  page.on('load', () => reloads++);

  let warm;
  for (let round = 0; round < WARM_UP_ROUNDS + ROUNDS; round++) {
    if (round === WARM_UP_ROUNDS) warm = await measure(devtools);
    await playRound(page, round);
  }
  const after = await measure(devtools);
  if (reloads > 0) throw new Error('The page was loaded afresh, which would hide a leak.');

  for (const name of METRICS) {
    report({
      what: `${name} after ${ROUNDS} battles / once warm`,
      ratio: after[name] / warm[name],
      atMost: GROWTH_MAX,
      detail: `${warm[name]} to ${after[name]}`,
    });
  }
} finally {
  await Promise.all([browser.close(), site.stop()]);
}
