import type { Locator, Page } from 'playwright-core';
import { pointIn } from './table.js';

/** From the first press of a pair to the second. */
const GAP_SECONDS = 0.2;
/** Longer than the site takes any two presses for one. */
const LOOK_MS = 450;

export type Device = 'mouse' | 'touch' | 'keyboard';

/** Gives a player time to look, so that the next press is a deliberate one. */
export const look = (page: Page) => page.waitForTimeout(LOOK_MS);

/**
 * Real input, dated by the test and not by its arrival, so that a busy machine cannot pull a
 * double press apart. The page must be visited as `hurried`.
 */
export async function inputOn(page: Page) {
  const devtools = await page.context().newCDPSession(page);

  async function pressAt(device: Device, point: { x: number; y: number }, timestamp: number) {
    if (device === 'touch') {
      const touch = (type, touchPoints) =>
        devtools.send('Input.dispatchTouchEvent', { type, touchPoints, timestamp });
      await touch('touchStart', [point]);
      await touch('touchEnd', []);
      return;
    }
    for (const type of ['mousePressed', 'mouseReleased']) {
      const click = { type, ...point, button: 'left', clickCount: 1, timestamp };
      await devtools.send('Input.dispatchMouseEvent', click);
    }
  }

  async function strike(key: string, timestamp: number, code = key) {
    const text = key === 'Enter' ? '\r' : key;
    const stroke = { key, code, timestamp, windowsVirtualKeyCode: key === 'Enter' ? 13 : 0 };
    await devtools.send('Input.dispatchKeyEvent', { type: 'keyDown', text, ...stroke });
    await devtools.send('Input.dispatchKeyEvent', { type: 'keyUp', ...stroke });
  }

  /** Two acts in quick succession. `between` lets the page answer the first. */
  async function pair(first, second, between?: () => Promise<unknown>) {
    await look(page);
    const start = Date.now() / 1000;
    await first(start);
    await between?.();
    await page.waitForTimeout(Math.max(0, (start + GAP_SECONDS) * 1000 - Date.now()));
    await second(start + GAP_SECONDS);
  }

  return {
    pressAt,
    strike,
    pair,

    async twice(device: Device, control: Locator, between?: () => Promise<unknown>) {
      if (device === 'keyboard') {
        await control.focus();
        const enter = (time: number) => strike('Enter', time);
        return pair(enter, enter, between);
      }
      await control.hover();
      const { x, y } = await pointIn(control);
      const drift = device === 'touch' ? 6 : 1;
      return pair(
        (time) => pressAt(device, { x, y }, time),
        (time) => pressAt(device, { x: x + drift, y: y - drift }, time),
        between,
      );
    },
  };
}
