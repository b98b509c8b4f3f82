import { footprintOf, resultOf, squadUpkeepOf } from '@chaosforge/engine';
import type { Browser, Page } from 'puppeteer-core';
import { eventually, serve, type Served } from '../../src/index.js';
import { describeWith } from '../../src/tools.js';
import { stateOf } from '../../test/browser/saves.js';
import { purchaseIn } from '../../test/browser/table.js';
import { FIREFOX, launchFirefox, pause, press, says, screenshot, showing } from './firefox.js';

const RUN_MS = 600_000;
const WAIT_MS = 60_000;
const SIZES = { desktop: { width: 1280, height: 800 }, narrow: { width: 500, height: 800 } };
/** Each page, and words that it shows once it has its data. */
const PAGES = {
  home: ['/', 'Play now'],
  boards: ['/leaderboards', 'All time'],
  daily: ['/daily', 'until 00:00 UTC'],
  hub: ['/hub', 'One ochler, three floors'],
  race: ['/race', 'Host a room'],
  codex: ['/codex', 'Short Sword'],
  account: ['/account', 'Create account'],
};

describeWith(FIREFOX)('Firefox', () => {
  let site: Served, browser: Browser, page: Page;
  const errors: string[] = [];

  beforeAll(async () => {
    [site, browser] = await Promise.all([serve(), launchFirefox()]);
    [page] = await browser.pages();
    await page.setViewport(SIZES.desktop);
    page.setDefaultTimeout(WAIT_MS);
    page.on('pageerror', (error) => errors.push(String(error)));
    page.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
  });
  afterAll(() => Promise.all([browser.close(), site.stop()]));
  afterEach(() => expect(errors.splice(0)).toEqual([]));

  async function moveTo(selector: string, across = 0.5, down = 0.5) {
    const { x, y, width, height } = await (await page.$(selector)).boundingBox();
    await page.mouse.move(x + width * across, y + height * down, { steps: 2 });
  }

  /** Drags into the satchels whatever fits, and gives the run as it then stands. */
  async function shop() {
    for (let state = await stateOf(page); ;) {
      const purchase = purchaseIn(state);
      if (!purchase) return state;
      const { offer, to } = purchase;
      const { width, height } = footprintOf(state.offers[offer].spec.shape);
      await pause();
      await moveTo(`[data-offer="${offer}"] > button [data-art]`, 0.5 / width, 0.5 / height);
      await page.mouse.down();
      await moveTo(`[data-grid="${to.member}"] [data-cell="${to.x},${to.y}"]`);
      await page.mouse.up();
      const before = state.reserve;
      state = await stateOf(page);
      expect(state.reserve).toBeLessThan(before);
    }
  }

  /** Waits until the stage holds a picture, and not one flat colour. */
  async function expectPainted() {
    const canvas = await page.waitForSelector('canvas');
    await eventually(async () =>
      expect((await canvas.evaluate((stage) => stage.toDataURL())).length).toBeGreaterThan(30_000),
    );
  }

  async function fight(floor: number) {
    if (floor === 1) await screenshot(page, 'play');
    await press(page, 'Fight');
    await showing(page, 'battle');
    if (floor === 1) await expectPainted().then(() => screenshot(page, 'battle'));
    await page.keyboard.press('s');
    await press(page, 'Continue');
    if ((await showing(page, 'blessing', 'ended')) === 'ended') return;
    await pause();
    await page.click('[aria-label="Choose a blessing"] button');
  }

  async function retreat() {
    for (const words of ['Run menu', 'Retreat', 'Retreat']) {
      await press(page, words);
      await pause();
    }
  }

  it(
    'plays a ranked run to its end and its verdict, and verifies its replay',
    async () => {
      await page.goto(site.url);
      await press(page, 'Play now');
      while ((await showing(page, 'shop', 'ended')) === 'shop') {
        const state = await shop();
        // A squad that cannot pay its upkeep may not fight.
        await (squadUpkeepOf(state) > state.reserve ? retreat() : fight(state.floorsWon + 1));
      }
      await says(page, 'Verified by the server');
      await screenshot(page, 'result');
      const state = await stateOf(page);
      const query = 'query ($id: ID!) { run(id: $id) { status result { score } } }';
      const { score } = resultOf(state);
      expect(await site.graphql(query, { id: state.ticket.runId })).toEqual({
        run: { status: 'VERIFIED', result: { score } },
      });
      const said = await page.evaluate(() => document.body.innerText);
      expect(said).toContain(score.toLocaleString('en'));
      expect(said).not.toContain('is a bug');

      await press(page, 'Watch the replay');
      await page.waitForSelector('[data-narration]');
      await screenshot(page, 'replay');
      await press(page, 'Verify it yourself');
      await says(page, 'Every check passed.');
      await screenshot(page, 'verify');
    },
    RUN_MS,
  );

  it.each(Object.entries(PAGES))('fits the page %s in its window', async (name, [path, words]) => {
    await page.goto(site.url + path);
    await says(page, words);
    for (const [look, size] of Object.entries(SIZES)) {
      await page.setViewport(size);
      await pause();
      await screenshot(page, `${name}-${look}`);
      const width = await page.evaluate(() => document.documentElement.scrollWidth);
      expect(width).toBeLessThanOrEqual(size.width);
    }
  });
});
