import {
  firstFit,
  footprintOf,
  freeCellsOf,
  squadUpkeepOf,
  step,
  type Action,
  type RunState,
  type Spot,
} from '@chaosforge/engine';
import type { Locator, Page } from 'playwright-core';
import { stateOf } from './saves.js';

export const button = (page: Page, name: string | RegExp) =>
  page.getByRole('button', { name, exact: true });
/** In the lobby, beside the run under way that `text` names. */
export const continueButton = (page: Page, text: string) =>
  page.getByRole('status').filter({ hasText: text }).getByRole('button', { name: 'Continue' });
export const option = (page: Page, name: RegExp) =>
  page.getByRole('region', { name: 'In hand' }).getByRole('button', { name });
export const offer = (page: Page, place: number) =>
  page.locator(`[data-offer="${place}"] > button`).first();
export const ware = (page: Page, uid: number) => page.locator(`[data-ware="${uid}"]`);
export const cell = (page: Page, { member, x, y }: Omit<Spot, 'turns'>) =>
  page.locator(`[data-grid="${member}"] [data-cell="${x},${y}"]`);

/** Waits for a screen, with no draw under way. */
export async function showing(page: Page, screens: string[] = ['shop']): Promise<string | null> {
  const selector = screens.map((screen) => `[data-showing=${screen}][aria-busy=false]`).join();
  return page.locator(selector).getAttribute('data-showing');
}

/** A point in an element, as shares of its width and height. */
export async function pointIn(element: Locator, across = 0.5, down = 0.5) {
  const box = await element.boundingBox();
  if (!box) throw new Error('That is not on the screen.');
  return { x: box.x + box.width * across, y: box.y + box.height * down };
}

export async function moveTo(page: Page, { x, y }: { x: number; y: number }) {
  await page.mouse.move(x, y, { steps: 2 });
}

/** Presses the mouse on the top left cell of an offer's picture. */
export async function grabOffer(page: Page, state: RunState, place: number) {
  const spec = state.offers[place]?.spec;
  const { width, height } = footprintOf(spec?.kind === 'item' ? spec.shape : ['#']);
  await moveTo(
    page,
    await pointIn(offer(page, place).locator('[data-art]'), 0.5 / width, 0.5 / height),
  );
  await page.mouse.down();
}

export type Purchase = Extract<Action, { type: 'buy' }> & { to: Spot };

/** A purchase that fits unturned and leaves the upkeep covered. Weapons come first. */
export function purchaseIn(state: RunState): Purchase | undefined {
  const purchases = state.offers.flatMap((on, place) =>
    state.members.flatMap((holder, member) => {
      const pose = on?.spec.kind === 'item' && firstFit(on.spec.shape, freeCellsOf(holder));
      if (!pose || pose.turns !== 0) return [];
      const action: Purchase = {
        type: 'buy',
        offer: place,
        to: { member, x: pose.x, y: pose.y, turns: 0 },
      };
      const next = step(state, action);
      const sound = next.ok && squadUpkeepOf(next.state) <= next.state.reserve;
      return sound ? [{ action, atk: on.spec.kind === 'item' ? on.spec.atk : 0 }] : [];
    }),
  );
  return purchases.sort((a, b) => b.atk - a.atk)[0]?.action;
}

export async function buyByDrag(page: Page, state: RunState, { offer: place, to }: Purchase) {
  await grabOffer(page, state, place);
  await moveTo(page, await pointIn(cell(page, to)));
  await page.mouse.up();
}

/** One way of working the table. */
export interface Hands {
  buy(state: RunState, purchase: Purchase): Promise<void>;
  press(control: Locator): Promise<void>;
}

export function mouseOn(page: Page): Hands {
  return {
    buy: (state, purchase) => buyByDrag(page, state, purchase),
    press: (control) => control.click(),
  };
}

const TABS_MAX = 80;

/** Nothing but key presses: every control is reached by Tab. */
export function keyboardOn(page: Page): Hands {
  const keys = async (key: string, times = 1) => {
    for (let count = 0; count < times; count++) await page.keyboard.press(key);
  };
  async function press(control: Locator) {
    const element = await control.elementHandle();
    for (
      let tabs = 0;
      !(await element.evaluate((node) => node === document.activeElement));
      tabs++
    ) {
      if (tabs === TABS_MAX) throw new Error(`Tab does not reach ${String(control)}.`);
      await keys('Tab');
    }
    await keys('Enter');
  }
  return {
    press,
    async buy(_, { offer: place, to }) {
      await press(offer(page, place));
      await keys(String(to.member + 1));
      await keys('Enter');
    },
  };
}

/** Shops and fights until the run ends, and retreats once it has won enough or cannot pay. */
export async function playOut(page: Page, hands: Hands, floors: number): Promise<RunState> {
  while ((await showing(page, ['shop', 'ended'])) === 'shop') {
    let state = await stateOf(page);
    if (state.floorsWon >= floors || squadUpkeepOf(state) > state.reserve) {
      await hands.press(button(page, 'Run menu'));
      await hands.press(button(page, 'Retreat'));
      await hands.press(
        page.getByRole('dialog', { name: 'Retreat' }).getByRole('button', { name: 'Retreat' }),
      );
      continue;
    }
    for (let purchase = purchaseIn(state); purchase; purchase = purchaseIn(state)) {
      await hands.buy(state, purchase);
      const before = state.reserve;
      state = await stateOf(page);
      expect(state.reserve).toBeLessThan(before);
    }
    await hands.press(button(page, 'Fight'));
    await hands.press(button(page, 'Continue'));
    if ((await showing(page, ['blessing', 'ended'])) === 'ended') break;
    await hands.press(
      page.getByRole('region', { name: 'Choose a blessing' }).getByRole('button').first(),
    );
  }
  return stateOf(page);
}
