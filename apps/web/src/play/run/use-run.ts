import { isDraw, type Action, type Refusal } from '@chaosforge/engine';
import { drawKeys } from '@chaosforge/replay';
import { useEffect, useEffectEvent, useState, useSyncExternalStore } from 'react';
import { Courier, type Link } from './courier';
import {
  unsentOf,
  withKey,
  withMoves,
  withPending,
  withRedo,
  withSeen,
  withUndo,
} from './progress';
import type { Progress } from './progress';
import { runApi } from './run-api';
import { RunStore } from './run-store';
import { shelf } from './shelf';

export interface Run {
  readonly progress: Progress;
  /** How a ranked run stands with the server. Practice has no need of one. */
  readonly link: Link | null;
  /** Plays one draw, or any moves as one step of undo. While a draw is under way it does nothing. */
  readonly play: (actions: readonly Action[]) => Refusal | null;
  readonly undo: () => void;
  readonly redo: () => void;
  readonly markSeen: () => void;
}

/** A Practice run holds its own secret, so its keys come at once. */
function dealt(progress: Progress): Progress {
  const { secret, actions } = progress.save;
  const key = secret && drawKeys(secret, [...actions, ...unsentOf(progress.save)]).at(-1);
  return key ? withKey(progress, key) : progress;
}

function playOn(store: RunStore, actions: readonly Action[]): Refusal | null {
  const [first] = actions;
  let refusal: Refusal | null = null;
  store.update((now) => {
    if (!first || now.save.pending) return now;
    const next = isDraw(first) ? withPending(now, first) : withMoves(now, actions);
    if (typeof next !== 'string') return next.save.pending ? dealt(next) : next;
    refusal = next;
    return now;
  });
  return refusal;
}

const nobody = { subscribe: () => () => undefined, get: () => null };

/** Plays on from a save. `onDisplaced` is called if another tab starts a new run in its place. */
export function useRun(start: Progress, onDisplaced: () => void): Run {
  const [store] = useState(() => new RunStore(shelf, start));
  const [courier] = useState(() => (start.save.secret ? null : new Courier(store, runApi)));
  const displaced = useEffectEvent(onDisplaced);

  useEffect(() => {
    const stopWatching = courier?.watch();
    const listening = new AbortController();
    const { signal } = listening;
    const pull = (): void => {
      store.pull();
      if (store.displaced) displaced();
    };
    addEventListener('storage', pull, { signal });
    addEventListener('online', () => courier?.wake(), { signal });
    return () => {
      listening.abort();
      stopWatching?.();
    };
  }, [store, courier]);

  return {
    progress: useSyncExternalStore(store.subscribe, store.get),
    link: useSyncExternalStore<Link | null>((courier ?? nobody).subscribe, (courier ?? nobody).get),
    play: (actions) => playOn(store, actions),
    undo: () => store.update(withUndo),
    redo: () => store.update(withRedo),
    markSeen: () => store.update(withSeen),
  };
}
