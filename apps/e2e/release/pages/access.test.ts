import { cellsOf, pointsOf } from '@chaosforge/engine';
import type { Page } from 'playwright-core';
import { describeInBrowser, screenshot } from '../../src/index.js';
import { movesOf, openAt, openingWhere, saveOf } from '../../test/browser/saves.js';
import {
  button,
  cell,
  keyboardOn,
  offer,
  option,
  playOut,
  pointIn,
  showing,
  ware,
  type Hands,
} from '../../test/browser/table.js';
import { PHONE, expectAccessible, siteForSuite } from '../../test/browser/visit.js';

function fingerOn(page: Page): Hands {
  return {
    press: (control) => control.tap(),
    async buy(state, { offer: place, to }) {
      await offer(page, place).tap();
      await page.locator(`[data-drop=member][data-member="${to.member}"]`).tap();
      const [first] = pointsOf(cellsOf(state.offers[place].spec.shape, to));
      await cell(page, { member: to.member, ...first }).tap();
    },
  };
}

describeInBrowser('everyone can play', () => {
  const site = siteForSuite();

  it('plays a run by keyboard alone, with reduced motion', async () => {
    const page = await site.visit({ reducedMotion: 'reduce' });
    const hands = keyboardOn(page);
    await page.goto('/play?start=practice');
    await hands.press(page.getByLabel('Seed'));
    await showing(page);

    await hands.press(ware(page, 1));
    for (const key of ['r', 'ArrowDown', 'ArrowRight', 'Enter']) await page.keyboard.press(key);
    expect(await movesOf(page)).toEqual([
      { type: 'move', item: 1, to: { member: 0, x: 1, y: 1, turns: 1 } },
    ]);
    expect(await ware(page, 1).evaluate((node) => node === document.activeElement)).toBe(true);
    expect(await page.evaluate(() => document.getAnimations().length)).toBe(0);
    await page.keyboard.press('Control+z');
    expect(await movesOf(page)).toEqual([]);

    const { ending, battleTicks } = await playOut(page, hands, 2);
    expect(ending).not.toBeNull();
    expect(battleTicks).toBeGreaterThan(0);
    await hands.press(button(page, 'Play again'));
    await page.getByRole('heading', { name: 'Start a run' }).waitFor();
    await expectAccessible(page);
  }, 120_000);

  it('plays a run by taps at 390 px, with cells that a finger can hit', async () => {
    const page = await site.visit(PHONE);
    await page.goto('/play?seed=finger');
    await button(page, 'Start').tap();
    await showing(page);
    expect(
      (await cell(page, { member: 0, x: 3, y: 3 }).boundingBox()).width,
    ).toBeGreaterThanOrEqual(44);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
    await offer(page, 0).tap();
    await expectAccessible(page);
    await screenshot(page, 'play-phone');
    await button(page, 'Let go').tap();

    await ware(page, 1).tap();
    await option(page, /^Rotate/).tap();
    await cell(page, { member: 0, x: 1, y: 2 }).tap();
    expect(await movesOf(page)).toEqual([
      { type: 'move', item: 1, to: { member: 0, x: 1, y: 2, turns: 1 } },
    ]);
    expect((await playOut(page, fingerOn(page), 2)).battleTicks).toBeGreaterThan(0);
  }, 120_000);

  it('drags with a finger', async () => {
    const page = await site.visit(PHONE);
    await openAt(
      page,
      openingWhere(() => true),
    );
    const from = await pointIn(cell(page, { member: 0, x: 0, y: 0 }));
    const to = await pointIn(cell(page, { member: 0, x: 3, y: 1 }));
    const screen = await page.context().newCDPSession(page);
    await screen.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [from] });
    await screen.send('Input.dispatchTouchEvent', { type: 'touchMove', touchPoints: [to] });
    await page.locator('[data-dragged]').waitFor();
    await screen.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
    await page.locator('[data-dragged]').waitFor({ state: 'detached' });
    expect(await movesOf(page)).toEqual([
      { type: 'move', item: 1, to: { member: 0, x: 3, y: 1, turns: 0 } },
    ]);
  });

  it('closes the top panel with the back button, and only then leaves', async () => {
    const page = await site.visit(PHONE);
    await openAt(
      page,
      openingWhere(() => true),
    );
    const guarded = () => page.waitForFunction(() => history.state.panelGuard);
    await offer(page, 0).tap();
    await button(page, 'Run menu').tap();
    for (const panel of [page.getByRole('dialog'), page.getByRole('region', { name: 'In hand' })]) {
      await panel.waitFor();
      await guarded();
      await page.goBack();
      await panel.waitFor({ state: 'detached' });
    }
    await page.goBack();
    expect(page.url()).toMatch(/\/blank$/);
  });

  it('speaks the browser’s language, until the player picks another', async () => {
    const page = await site.visit({ locale: 'ko-KR' });
    await openAt(
      page,
      openingWhere(() => true),
    );
    await button(page, '전투').waitFor();
    await screenshot(page, 'play-ko');
    await page.goto('/');
    await page.getByLabel('언어').selectOption('es');
    await page.getByRole('link', { name: 'Jugar ahora' }).waitFor();
    await page.reload();
    expect(await page.locator('html').getAttribute('lang')).toBe('es');
  });

  it('plays the same Practice run from the same seed, with the server out of reach', async () => {
    site.excuseNetwork();
    const runs = [];
    for (const offline of [false, true]) {
      const page = await site.visit();
      await page.goto('/play?start=practice');
      await page.getByLabel('Seed').fill('배낭 <b>');
      await button(page, 'Start').click();
      await showing(page);

      await page.context().setOffline(offline);
      await button(page, 'Fight').click();
      await button(page, 'Continue').click();
      await showing(page, ['blessing', 'ended']);
      const { ticket, seed, actions, keys } = await saveOf(page);
      runs.push({ ticket: { ...ticket, runId: null }, seed, actions, keys });
    }
    expect(runs[0]).toMatchObject({ seed: '배낭 <b>', actions: [{ type: 'fight' }] });
    expect(runs[1]).toEqual(runs[0]);
  });

  it('sets a damaged save aside, and says so', async () => {
    const page = await site.visit();
    await openAt(
      page,
      openingWhere(() => true),
    );
    await page.evaluate(() =>
      localStorage.setItem('chaosforge.player.visitor.run.practice', '{"format":1,"tick'),
    );
    await page.reload();
    await page.getByText('A saved run was damaged').waitFor();
    expect(
      await page.evaluate(() =>
        localStorage.getItem('chaosforge.player.visitor.set-aside.practice'),
      ),
    ).toBe('{"format":1,"tick');
  });
});
