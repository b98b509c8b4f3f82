import type { Page } from 'playwright-core';
import { describeInBrowser, eventually, screenshot } from '../../src/index.js';
import { blessings, raceClocks, raceSaveOf, skipBattle } from '../../test/browser/racers.js';
import { button, offer, showing } from '../../test/browser/table.js';
import { expectAccessible, PHONE } from '../../test/browser/visit.js';
import { inFirstShop, startRace } from './racing.js';
import { call } from './runs.js';
import { DESKTOP, LOOKS, worldForSuite } from './world.js';

const HOUR_MS = 3_600_000;
const ROW_THEN_FIGHT = ['row', 'fight'];

const swapRow = (page: Page) =>
  button(page, /^(Front|Back)$/)
    .first()
    .click();

function setDeviceClock(aheadMs: number) {
  const Real = Date;
  window.Date = class extends Real {
    constructor(...parts) {
      super(...(parts.length > 0 ? parts : [Real.now() + aheadMs]));
    }
    static now = () => Real.now() + aheadMs;
  };
}

/** A headless browser hides no tab. This does to the page's timers what a browser would. */
function throttleWhenHidden() {
  let hidden = false;
  Object.defineProperty(document, 'hidden', { get: () => hidden });
  for (const name of ['setTimeout', 'setInterval', 'requestAnimationFrame']) {
    const real = window[name].bind(window);
    window[name] = (work, ...rest) => real((...given) => hidden || work(...given), ...rest);
  }
  window.hide = () => {
    hidden = true;
    document.dispatchEvent(new Event('visibilitychange'));
  };
}

describeInBrowser('a racer’s screen', () => {
  const world = worldForSuite(new Date().toISOString());
  const clocks = raceClocks(world.databaseUrl);
  beforeAll(clocks.stretchBlessings);

  async function logOf(page: Page): Promise<string[]> {
    const id = (await raceSaveOf(page)).ticket.runId;
    const { actions } = await call(page, 'query ($id: ID!) { run(id: $id) { actions } }', { id });
    return actions.map(({ type }) => type);
  }

  /** Hands the next request of an operation to `handle`. */
  async function intercept(page: Page, operation: string, handle) {
    let met = false;
    await page.route('**/graphql', (route) => {
      if (met || !route.request().postData()?.includes(operation)) return route.fallback();
      met = true;
      return handle(route);
    });
  }

  it.each([HOUR_MS, -HOUR_MS])('warns and commits in time on a device %d ms ahead', async (ms) => {
    const before = (page) => page.addInitScript(setDeviceClock, ms);
    const { page } = await inFirstShop(world, { before });
    await swapRow(page);
    expect(await page.getByRole('timer').innerText()).toMatch(/^2:\d\d$/);
    await button(page, 'Run menu').click();
    await clocks.leave(page, 12);
    await page.getByRole('dialog').locator('[role=timer][data-urgency]').waitFor();
    await eventually(async () => expect(await page.title()).toMatch(/^⏰ 0:\d\d Time is running/));
    await page.getByText('this page went on for you').waitFor();
    await showing(page, ['battle']);
    expect(await logOf(page)).toEqual(ROW_THEN_FIGHT);
    expect(await page.title()).not.toContain('⏰');
  });

  it('plays a whole floor from a hidden tab whose timers stand still', async () => {
    const before = (page) => page.addInitScript(throttleWhenHidden);
    const { page } = await inFirstShop(world, { before });
    await swapRow(page);
    await page.evaluate(() => window.hide());
    await clocks.leave(page, 6);
    await showing(page, ['battle']);
    // With no frames, only the server's clock can bring the battle to its end.
    await clocks.leave(page, 10);
    await showing(page, ['blessing']);
    await eventually(async () => expect(await logOf(page)).toEqual([...ROW_THEN_FIGHT, 'bless']));
    const { me } = await call(page, '{ myRace { me { silent } } }');
    expect(me.silent).toBe(false);
  });

  it('commits as its page is closed near the end', async () => {
    const { page, player } = await inFirstShop(world);
    await swapRow(page);
    const id = (await raceSaveOf(page)).ticket.runId;
    await clocks.leave(page, 8);
    await page.locator('[role=timer][data-urgency]').waitFor();
    await page.goto('about:blank');
    await eventually(async () => {
      const run = await call(player, 'query ($id: ID!) { run(id: $id) { actions } }', { id });
      expect(run.actions.slice(0, 2).map(({ type }) => type)).toEqual(ROW_THEN_FIGHT);
    });
  });

  it('loses nothing with the replies to a reroll and a commit', async () => {
    world.excuseNetwork();
    const { page } = await inFirstShop(world);
    for (const operation of ['advanceRun', 'commitRace']) {
      await intercept(page, operation, (route) => route.fetch().then(() => route.abort()));
    }
    await button(page, /^Reroll/).click();
    await eventually(async () => expect((await raceSaveOf(page)).keys).toHaveLength(2));
    await swapRow(page);
    await button(page, 'Fight').click();
    await skipBattle(page);
    expect(await logOf(page)).toEqual(['reroll', ...ROW_THEN_FIGHT]);
    expect(await page.getByText(/for you|too late|does not answer/).count()).toBe(0);
  });

  it('says so when its commit came too late, and goes on from the server’s move', async () => {
    const { page } = await inFirstShop(world);
    await intercept(page, 'commitRace', (route) =>
      clocks.runOut(page).then(() => route.fallback()),
    );
    await swapRow(page);
    await button(page, 'Fight').click();
    await page.getByText(/moved for you.*Your last move here came too late/).waitFor();
    await skipBattle(page);
    await blessings(page).first().click();
    await showing(page);
    expect(await logOf(page)).toEqual(['fight', 'bless']);
  });

  it('is played from two tabs in turn, and reloaded in a battle', async () => {
    const { page } = await inFirstShop(world);
    const other = await page.context().newPage();
    await other.goto(page.url());
    await showing(other);
    await swapRow(page);
    await other.locator('[aria-label=Undo][aria-disabled=false]').waitFor();
    await button(other, 'Fight').click();
    await showing(page, ['battle']);
    await page.reload();
    await skipBattle(page);
    await blessings(other).first().click();
    await Promise.all([showing(page), showing(other)]);
    expect(await logOf(page)).toEqual([...ROW_THEN_FIGHT, 'bless']);
  });

  it('asks before leaving, and offers no retreat', async () => {
    const { page } = await inFirstShop(world);
    await button(page, 'Run menu').click();
    expect(await button(page, 'Retreat').count()).toBe(0);
    await button(page, 'Leave the race').click();
    await button(page, 'Cancel').click();
    expect(await call(page, '{ myRace { status } }')).toEqual({ status: 'RACING' });
    await button(page, 'Run menu').click();
    await button(page, 'Leave the race').click();
    await page.getByRole('dialog', { name: 'Leave the race' }).getByRole('button').last().click();
    await page.locator('[data-showing]').waitFor({ state: 'detached' });
    expect(await call(page, '{ myRace { status } }')).toBeNull();
  });

  async function inspect(page: Page, name: string) {
    await screenshot(page, `race-${name}`, false);
    await expectAccessible(page);
    const width = await page.evaluate(() => document.documentElement.scrollWidth);
    expect(width).toBeLessThanOrEqual(page.viewportSize().width);
  }

  it.each(Object.entries(LOOKS))('fits and passes axe at each step: %s', async (name, look) => {
    const [player, rival] = [await world.player(), await world.player(`Rival ${name}`)];
    const path = await startRace([player, rival], { bots: 3 });
    const page = await world.open(path, player, { ...look, reducedMotion: 'reduce' });
    await showing(page);
    await inspect(page, `shop-${name}`);
    await offer(page, 0).click();
    await screenshot(page, `race-holding-${name}`, false);
    await page.keyboard.press('Escape');
    await page.keyboard.press('f');
    await showing(page, ['waiting']);
    await inspect(page, `waiting-${name}`);

    await clocks.runOut(page);
    await page.locator('[data-finish]').first().waitFor({ timeout: 60_000 });
    await screenshot(page, `race-battle-${name}`, false);
    await showing(page, ['blessing']);
    await inspect(page, `blessing-${name}`);
    await page.locator('ol button').last().click();
    await inspect(page, `rival-${name}`);
  });

  it.each([
    ['desktop', DESKTOP],
    ['phone', PHONE],
  ])('races 32 bars, and goes on from a lost floor: %s', async (name, look) => {
    const { page } = await inFirstShop(world, { look, bots: 31, chapter: 5 });
    // With its gear sold, the floor is lost.
    for (const item of await page
      .locator('[data-grid] [data-ware]')
      .evaluateAll((all) => all.map(({ dataset }) => dataset.ware))) {
      await page.locator(`[data-ware="${item}"]`).press('Enter');
      await page.keyboard.press('x');
    }
    await button(page, 'Fight').click();
    await showing(page, ['battle']);
    await page.locator('[data-crowded] > li').nth(31).waitFor();
    await page.locator('[data-finish]').first().waitFor({ timeout: 60_000 });
    await screenshot(page, `race-crowded-battle-${name}`, false);
    await skipBattle(page);
    await page.getByText('You race on').waitFor();
    await inspect(page, `crowded-order-${name}`);
    await blessings(page).first().click();
    await showing(page);
    await clocks.leave(page, 7);
    await page.locator('[data-urgency=now]').first().waitFor();
    await screenshot(page, `race-hurry-${name}`, false);
  });
});
