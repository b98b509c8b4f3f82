import { useEffect, useEffectEvent, useState, useSyncExternalStore } from 'react';
import { useSession } from '@/api/session';
import { RunSync, type SyncState } from './run-sync';
import { withDroppedDismissed, withRedo, withRestart, withSeen, withUndo } from './progress';
import type { Progress } from './progress';
import { runApi } from './watched-run-api';
import type { CloseReason, RunStore } from './run-store';
import { isRanked } from './save-format';
import { idOf } from './save-storage';

export interface LocalRun {
  readonly progress: Progress;
  /** Whether its save would outlast a reload. */
  readonly durable: boolean;
  readonly play: RunStore['play'];
  readonly undo: () => void;
  readonly redo: () => void;
  readonly restart: () => void;
  readonly markSeen: () => void;
  readonly dismissDropped: () => void;
}

export interface Run extends LocalRun {
  /** How a ranked run stands with the server. Null in Practice. */
  readonly sync: SyncState | null;
}

const NO_SYNC = { subscribe: () => () => undefined, get: () => null };

/** Plays on from a save, until `onClosed` says why this tab no longer may. */
export function useRun(store: RunStore, onClosed: (why: CloseReason) => void): Run {
  const { refresh } = useSession();
  const [runSync] = useState(() =>
    isRanked(store.get().save) ? new RunSync(store, runApi) : null,
  );
  const closed = useEffectEvent(onClosed);
  const { subscribe, get } = runSync ?? NO_SYNC;
  const sync = useSyncExternalStore<SyncState | null>(subscribe, get);

  useEffect(() => {
    const follow = (): void => {
      store.pull();
      if (store.closeReason) closed(store.closeReason);
    };
    const stopFollowing = store.saves.storage.subscribe(follow);
    follow();
    const stopWatching = runSync?.watch();
    const wake = (): void => runSync?.wake();
    addEventListener('online', wake);
    return () => {
      removeEventListener('online', wake);
      stopFollowing();
      stopWatching?.();
    };
  }, [store, runSync]);

  // A refusal may mean that the cookie has expired, or has become another player's.
  const refused = sync?.failure?.transient === false;
  useEffect(() => {
    if (refused) refresh().catch(() => undefined);
  }, [refused, refresh]);

  return { ...useLocalRun(store), sync };
}

/** A save and what the player can do to it, whatever sends it to the server. */
export function useLocalRun(store: RunStore): LocalRun {
  const progress = useSyncExternalStore(store.subscribe, store.get);
  // A press is ignored if another tab has changed the run, since it was meant for the old state.
  const pressed = (change: (now: Progress) => Progress) => (): void => {
    if (!store.pull()) store.update(change);
  };
  return {
    progress,
    durable: store.saves.isDurable(idOf(progress)),
    play: (actions) => store.play(actions),
    undo: pressed(withUndo),
    redo: pressed(withRedo),
    restart: pressed(withRestart),
    markSeen: pressed(withSeen),
    dismissDropped: pressed(withDroppedDismissed),
  };
}
