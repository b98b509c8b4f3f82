// A frame of the broadcast's wall of 16 battles, against a frame of one of them on the same canvas,
// at 1920×1080. The page's frames are stepped by hand and each is rasterised, and the figure is the
// CPU time of the page's thread. It needs a build and Chromium.
import { createPolicy } from '@chaosforge/bots';
import { connect, RaceSeat } from '@chaosforge/client';
import { AddRaceBot, CreateRace, ReadRaceScores, StartRace } from '@chaosforge/client/races';
import { battleClockOf, TICKS_PER_SECOND } from '@chaosforge/engine';
import { median, report, SMALL } from '../../../scripts/bench/report.js';
import { launchBrowser } from '../dist/chromium.js';
import { serve } from './serve.mjs';

const RACERS = 16;
/** The smallest squads and the largest. */
const CHAPTERS = SMALL ? [1] : [1, 10];
const FLOOR = 4;
const ROUNDS = SMALL ? 1 : 5;
const FRAME_MS = 1000 / 30;
/** The fighters take their places first. */
const OPENING_FRAMES = 30;
const FRAMES_MAX = SMALL ? 20 : 90;
/** For the fights to be worked out, and the page to be laid out, before a measurement. */
const SETTLE_MS = 500;
/** The timeline's steps to a floor. */
const STEPS = 200;

/** A finished race, and for how many frames all the battles of `FLOOR` are under way. */
async function finishedRace(origin, chapter) {
  const { createGuest } = await connect({ origin })('mutation { createGuest { token } }');
  const request = connect({ origin, token: createGuest.token });
  const { id } = (await request(CreateRace, { chapter, floors: 5, shopSeconds: 180 })).createRace;
  for (let bot = 1; bot < RACERS; bot++) await request(AddRaceBot, { id, policy: 'standard' });
  await request(StartRace, { id });
  await new RaceSeat(request, id).play(createPolicy('standard', id));
  const { racers } = (await request(ReadRaceScores, { id })).race;
  const battles = racers.map(({ floors }) => floors[FLOOR - 1]);
  const ticks = Math.min(...battles.map((battle) => battle.ticks)) / battleClockOf(battles).speed;
  const frames = Math.floor((ticks * 1000) / TICKS_PER_SECOND / FRAME_MS);
  return { id, frames: Math.min(frames, FRAMES_MAX) };
}

/** Runs in the page. Its animation frames come only from `stepFrames`. */
function takeOverFrames(frameMs) {
  const waiting = new Map();
  let [lastId, nowMs] = [0, 0];
  globalThis.requestAnimationFrame = (callback) => waiting.set(++lastId, callback) && lastId;
  globalThis.cancelAnimationFrame = (id) => waiting.delete(id);
  globalThis.stepFrames = (count) => {
    const canvas = globalThis.document.querySelector('canvas');
    const [flat, gl] = [canvas.getContext('2d'), canvas.getContext('webgl2')];
    for (let frame = 0; frame < count; frame++) {
      const callbacks = [...waiting.values()];
      if (callbacks.length === 0) throw new Error('The broadcast is not playing.');
      waiting.clear();
      nowMs += frameMs;
      for (const callback of callbacks) callback(nowMs);
      // A canvas only records what is drawn until somebody looks.
      if (flat) flat.getImageData(0, 0, 1, 1);
      else gl.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, new Uint8Array(4));
    }
  };
}

async function costsOf(browser, origin, chapter) {
  const { id, frames } = await finishedRace(origin, chapter);
  const page = await browser.newPage({ viewport: { width: 1920, height: 1080 } });
  await page.addInitScript(takeOverFrames, FRAME_MS);
  await page.goto(`${origin}/races/${id}?outcome=hidden`);
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Performance.enable', { timeDomain: 'threadTicks' });
  const cpuMs = async () => {
    const { metrics } = await devtools.send('Performance.getMetrics');
    return 1000 * metrics.find(({ name }) => name === 'ThreadTime').value;
  };
  const step = (count) => page.evaluate((times) => globalThis.stepFrames(times), count);

  async function frameMsOf(choice, tiles) {
    await page.getByRole('slider', { name: 'Timeline' }).fill(String(FLOOR * STEPS));
    await choice.dispatchEvent('click');
    await page.locator('canvas').waitFor();
    await page.waitForFunction(
      (count) => globalThis.document.querySelectorAll('[data-arena]').length === count,
      tiles,
      { polling: 50 },
    );
    await page.waitForTimeout(SETTLE_MS);
    await step(OPENING_FRAMES);
    await page.waitForTimeout(SETTLE_MS);
    const before = await cpuMs();
    await step(frames);
    return ((await cpuMs()) - before) / frames;
  }

  const racers = page.getByRole('list', { name: 'Standings' }).getByRole('button');
  const rounds = [];
  // The first round warms the compiler and the caches up.
  for (let round = 0; round <= ROUNDS; round++) {
    const wall = await frameMsOf(page.getByRole('button', { name: 'Wall' }), RACERS);
    rounds.push({ wall, one: await frameMsOf(racers.nth(round * 3), 1) });
  }
  await page.close();
  const typical = (view) => median(rounds.slice(1).map((round) => round[view]));
  return { chapter, wall: typical('wall'), one: typical('one') };
}

const [site, browser] = await Promise.all([serve(), launchBrowser()]);
try {
  const costs = [];
  for (const chapter of CHAPTERS) costs.push(await costsOf(browser, site.url, chapter));
  report({
    what: 'A frame of a wall of 16 battles / a frame of one',
    ratio: Math.max(...costs.map(({ wall, one }) => wall / one)),
    atMost: 6,
    detail: costs
      .map(
        ({ chapter, wall, one }) =>
          `${wall.toFixed(1)} ms against ${one.toFixed(1)} ms in chapter ${chapter}`,
      )
      .join(', '),
  });
} finally {
  await Promise.all([browser.close(), site.stop()]);
}
