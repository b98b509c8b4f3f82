import type { Goods, RunState } from '@chaosforge/engine';
import { useEffect, useLayoutEffect, useState, useSyncExternalStore } from 'react';
import type { Controls } from '@/run-view/controls';
import { useBackToClose } from '@/ui/use-back-to-close';
import { useKeys } from '@/ui/use-keys';
import { heldIn, holdingOf } from './hand';
import { HandStore, type RunAccess, type HandState } from './hand-store';
import { targetOf } from './pointer-aim';

/** One flick of a wheel or a touchpad sends many events, and should make one turn. */
const WHEEL_REST_MS = 180;

export interface HandInUse extends HandState {
  readonly store: HandStore;
  readonly held: Goods | null;
  readonly controls: Controls;
}

/** The hand, wired to the mouse and the keyboard, and the controls that the table's views need. */
export function useHand(state: RunState, play: RunAccess['play']): HandInUse {
  const run = { state: () => state, play };
  const [store] = useState(() => new HandStore(run));
  useLayoutEffect(() => store.connect(run));
  // Undo, a reroll or another tab may have taken away what was held.
  useLayoutEffect(() => store.release(), [store, state]);

  const current = useSyncExternalStore(store.subscribe, store.get);
  const { hand } = current;
  const held = (hand && heldIn(state, hand.source)) ?? null;

  useBackToClose(hand?.dragging === false, store.release);
  useMouse(store, held !== null);
  useKeys(
    {
      ...Object.fromEntries(
        state.members.map((_, member) => [(member + 1) % 10, () => store.show(member)]),
      ),
      ...(held && {
        r: store.rotate,
        escape: store.release,
        arrowleft: () => store.nudge({ x: -1, y: 0 }),
        arrowright: () => store.nudge({ x: 1, y: 0 }),
        arrowup: () => store.nudge({ x: 0, y: -1 }),
        arrowdown: () => store.nudge({ x: 0, y: 1 }),
      }),
    },
    { repeat: 'press' },
  );

  const controls: Controls = {
    holding: hand && held && holdingOf(state, hand, held),
    play: (action) => store.play([action]),
    press: (source, { nativeEvent, currentTarget }) => {
      const art = currentTarget.querySelector('[data-art]') ?? currentTarget;
      store.press(source, nativeEvent, art.getBoundingClientRect());
    },
    pick: store.pick,
    tapCell: store.tapCell,
    tapStash: () => store.drop({ at: 'stash' }),
  };
  return { ...current, store, held, controls };
}

/** The mouse aims what is held, and its right button and its wheel turn it. */
function useMouse(store: HandStore, holding: boolean): void {
  useEffect(() => {
    if (!holding) return;
    const listening = new AbortController();
    const { signal } = listening;
    let lastTurnMs = -Infinity;
    const onWheel = (event: WheelEvent): void => {
      const overSatchel = (event.target as Element).closest('[data-drop=satchel]');
      if (!store.getDrag() && !overSatchel) return;
      event.preventDefault();
      if (event.timeStamp - lastTurnMs < WHEEL_REST_MS) return;
      lastTurnMs = event.timeStamp;
      store.rotate();
    };
    const onMenu = (event: MouseEvent): void => {
      event.preventDefault();
      // A long touch asks for the menu too.
      if (event.button === 2) store.rotate();
    };
    const onMove = ({ pointerType, target }: PointerEvent): void => {
      if (pointerType === 'mouse' && target instanceof Element) store.hover(targetOf(target));
    };
    addEventListener('pointermove', onMove, { signal });
    addEventListener('wheel', onWheel, { signal, passive: false });
    addEventListener('contextmenu', onMenu, { signal });
    return () => listening.abort();
  }, [store, holding]);
}
