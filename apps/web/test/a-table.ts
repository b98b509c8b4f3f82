import type { Action, Point, RunState } from '@chaosforge/engine';
import { heldIn, holdingOf } from '@/play/packing/hand';
import { HandStore } from '@/play/packing/hand-store';
import { afterMoves } from '@/run-view/consequences';
import { extentOf } from '@/run-view/table/extent';

const CELL_PX = 50;

/** Where a drag can be: over a point of a satchel, a member's tab, goods, the stash or the shop. */
export type Place =
  | { drop: 'satchel'; member: number; point: Point }
  | { drop: 'member'; member: number }
  | { drop: 'stash' | 'shop' }
  | { ware: number };

/** The real hand over a run, with as much of a page as a drag reads. */
export function aTable(start: RunState) {
  let state = start;
  const log: Action[] = [];
  const store = new HandStore({
    state: () => state,
    play(actions) {
      const next = afterMoves(state, actions);
      if (typeof next === 'string') return false;
      state = next;
      log.push(...actions);
      return true;
    },
  });

  const page = new EventTarget();
  const send = (type: string, { x, y }: Point) =>
    page.dispatchEvent(Object.assign(new Event(type), { pointerId: 1, clientX: x, clientY: y }));

  function elementAt(place: Place) {
    const grid = place.drop === 'satchel' && {
      dataset: { grid: place.member },
      getBoundingClientRect: () => ({
        left: 0,
        top: 0,
        width: CELL_PX * extentOf(state.members[place.member].cells).columns,
      }),
    };
    const element = {
      dataset: place,
      closest: (selector: string) =>
        selector.slice('[data-'.length, -1) in place ? element : null,
      querySelector: () => grid || null,
    };
    return element;
  }

  return {
    store,
    log,
    state: () => state,

    /** What the table shows of the hand. */
    shown() {
      const { hand } = store.get();
      return hand && holdingOf(state, hand, heldIn(state, hand.source));
    },

    /** Drags goods to a place, and gives the function that lets go of them. */
    drag(source, place: Place) {
      Object.assign(globalThis, {
        addEventListener: page.addEventListener.bind(page),
        removeEventListener: page.removeEventListener.bind(page),
        document: { elementFromPoint: () => elementAt(place) },
      });
      const press = { button: 0, isPrimary: true, pointerId: 1, clientX: -90, clientY: -90 };
      store.press(source, press, { left: -100, top: -100, width: 40, height: 40 });
      const { x, y } = place.point ?? { x: 0, y: 0 };
      const pointer = { x: (x + 0.5) * CELL_PX, y: (y + 0.5) * CELL_PX };
      send('pointermove', pointer);
      return () => send('pointerup', pointer);
    },
  };
}
