import { pointsOf } from '@chaosforge/engine';
import type { Page } from 'playwright-core';
import { describeInBrowser, eventually } from '../../src/index.js';
import { inputOn, look } from './double-press.js';
import { momentWhere, movesOf, openAt, openingWhere, saveOf, stateOf } from './saves.js';
import { button, cell, offer, option, pointIn, showing, ware } from './table.js';
import { PHONE, siteForSuite } from './visit.js';

const RICH = openingWhere(() => true, { purse: 500 });

async function playedOn(page: Page): Promise<string[]> {
  const { actions, moves, pending } = await saveOf(page);
  return [...actions, ...moves.flat(), ...(pending ? [pending] : [])].map(({ type }) => type);
}

/** Does to each text what Chrome's translator does, now and whenever the page changes. */
function translate(page: Page) {
  return page.evaluate(() => {
    const main = document.querySelector('main');
    const observer = new MutationObserver(wrap);
    function wrap() {
      main.normalize();
      const walker = document.createTreeWalker(main, NodeFilter.SHOW_TEXT);
      const texts = [];
      while (walker.nextNode()) texts.push(walker.currentNode);
      for (const text of texts.filter((node) => !node.parentElement.closest('font'))) {
        const font = document.createElement('font');
        font.append(text.data);
        text.before(font);
        text.remove();
      }
      observer.takeRecords();
    }
    wrap();
    observer.observe(main, { subtree: true, childList: true, characterData: true });
  });
}

describeInBrowser('the controls', () => {
  const site = siteForSuite();

  async function open(moment, options = {}) {
    const page = await site.visit({ hurried: true, ...options });
    await openAt(page, moment);
    return { page, input: await inputOn(page) };
  }

  it('take no blessing on a double click of Continue', async () => {
    const won = momentWhere(({ phase }) => phase === 'blessing');
    const { page, input } = await open({ ...won, actions: won.actions.slice(0, -1) });
    await button(page, 'Fight').click();
    const point = await pointIn(button(page, 'Continue'));
    await input.twice('mouse', button(page, 'Continue'), () => showing(page, ['blessing']));
    expect((await playedOn(page)).at(-1)).toBe('fight');

    await look(page);
    await page.mouse.click(point.x, point.y);
    await showing(page);
    expect((await playedOn(page)).at(-1)).toBe('bless');
  });

  it('start no fight on a double tap of Lock or Sell', async () => {
    const { page, input } = await open(RICH, PHONE);
    await offer(page, 0).tap();
    await input.twice('touch', option(page, /^Lock/));
    await ware(page, 1).tap();
    await input.twice('touch', option(page, /^Sell/));
    await look(page);
    expect(await playedOn(page)).toEqual(['lock', 'sell']);
  });

  it('act once for a doubled or held key, and for every quick press that is meant', async () => {
    const { page, input } = await open(RICH);
    const key = (name: string) => (time: number) => input.strike(name, time);
    await input.pair(key('d'), key('d'), () => showing(page));
    await input.twice('keyboard', button(page, /^Reroll/), () => showing(page));
    await look(page);
    for (let repeats = 0; repeats < 3; repeats++) await page.keyboard.down('Enter');
    await page.keyboard.up('Enter');
    expect(await playedOn(page)).toEqual(['reroll', 'reroll', 'reroll']);

    const lock = async (place: number) => {
      const point = await pointIn(page.getByRole('button', { name: /^Lock / }).nth(place));
      return (time: number) => input.pressAt('mouse', point, time);
    };
    await input.pair(await lock(0), await lock(1));
    expect(await movesOf(page)).toHaveLength(2);
    await input.twice('mouse', button(page, 'Undo'));
    expect(await movesOf(page)).toHaveLength(0);
    await input.pair(key('y'), key('y'));
    expect(await movesOf(page)).toHaveLength(2);
  });

  it('put an item where its ghost is, after a right click or by a tap on its foot', async () => {
    const whip = (state) => state.offers.findIndex((on) => on?.spec.id === 'thorn_whip');
    const moment = openingWhere((state) => whip(state) >= 0, { purse: 500 });
    for (const options of [{}, PHONE]) {
      const { page } = await open(moment, { ...options, hurried: false });
      await offer(page, whip(await stateOf(page))).press('Enter');
      const ghost = page.locator('[data-ghost]');
      let point = await pointIn(ghost.last());
      if (!options.hasTouch) {
        point = await pointIn(cell(page, { member: 0, x: 1, y: 2 }));
        await page.mouse.click(point.x, point.y, { button: 'right' });
      }
      const shown = await ghost.evaluateAll((marks) =>
        marks.map(({ style }) => ({ x: style.gridColumnStart - 1, y: style.gridRowStart - 1 })),
      );
      await (options.hasTouch
        ? page.touchscreen.tap(point.x, point.y)
        : page.mouse.click(point.x, point.y));
      await ghost.first().waitFor({ state: 'detached' });
      const [{ to }] = await movesOf(page);
      expect(pointsOf((await stateOf(page)).members[to.member].satchel.at(-1).cells)).toEqual(
        shown,
      );
    }
  });

  it('take a Czech digit, and keep the focus on an item through an undo', async () => {
    const { page, input } = await open(RICH, { hurried: false });
    await ware(page, 1).press('Enter');
    await input.strike('ě', Date.now() / 1000, 'Digit2');
    await page.keyboard.press('Enter');
    expect(await movesOf(page)).toMatchObject([{ type: 'move', to: { member: 1 } }]);
    await page.keyboard.press('z');
    await page.locator('[data-grid="0"] [data-ware="1"]:focus').waitFor();
  });

  it('keep their figures true under a page translator', async () => {
    const { page } = await open(RICH, { hurried: false });
    const plain = await site.visit();
    await openAt(plain, RICH);
    await translate(page);
    const textOf = (on: Page) => on.locator('main').textContent();
    for (const act of [
      (on: Page) => on.keyboard.press('d'),
      (on: Page) => on.keyboard.press('d'),
      (on: Page) => ware(on, 1).press('Enter'),
      (on: Page) => on.keyboard.press('2'),
      (on: Page) => on.keyboard.press('x'),
      (on: Page) => on.keyboard.press('z'),
    ]) {
      await Promise.all([act(page), act(plain)]);
      await eventually(async () => expect(await textOf(page)).toBe(await textOf(plain)));
    }
    expect(await playedOn(page)).toEqual(['reroll', 'reroll']);
    expect(
      await button(page, /^Reroll/)
        .locator('font')
        .count(),
    ).toBeGreaterThan(0);
  });
});
