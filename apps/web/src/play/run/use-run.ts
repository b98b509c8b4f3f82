import { useEffect, useEffectEvent, useState, useSyncExternalStore } from 'react';
import { useSession } from '@/api/session';
import { Courier, type Link } from './courier';
import { withDroppedTold, withRedo, withSeen, withUndo, type Progress } from './progress';
import { runApi } from './watched-run-api';
import type { Closure, RunStore } from './run-store';
import { isRanked } from './save-format';
import { idOf } from './shelf';

export interface Run {
  readonly progress: Progress;
  /** How a ranked run stands with the server. Practice has no need of one. */
  readonly link: Link | null;
  /** Whether its save would outlast a reload. */
  readonly durable: boolean;
  readonly play: RunStore['play'];
  readonly undo: () => void;
  readonly redo: () => void;
  readonly markSeen: () => void;
  readonly markDroppedTold: () => void;
}

const nobody = { subscribe: () => () => undefined, get: () => null };

/** Plays on from a save, until `onClosed` says why this tab no longer may. */
export function useRun(store: RunStore, onClosed: (why: Closure) => void): Run {
  const { refresh } = useSession();
  const [courier] = useState(() =>
    isRanked(store.get().save) ? new Courier(store, runApi) : null,
  );
  const closed = useEffectEvent(onClosed);
  const progress = useSyncExternalStore(store.subscribe, store.get);
  const { subscribe, get } = courier ?? nobody;
  const link = useSyncExternalStore<Link | null>(subscribe, get);

  useEffect(() => {
    const follow = (): void => {
      store.pull();
      if (store.closure) closed(store.closure);
    };
    const stopFollowing = store.shelf.storage.subscribe(follow);
    follow();
    const stopWatching = courier?.watch();
    const wake = (): void => courier?.wake();
    addEventListener('online', wake);
    return () => {
      removeEventListener('online', wake);
      stopFollowing();
      stopWatching?.();
    };
  }, [store, courier]);

  // A refusal may mean that the cookie has expired, or has become another player's.
  const refused = link?.trouble?.transient === false;
  useEffect(() => {
    if (refused) refresh().catch(() => undefined);
  }, [refused, refresh]);

  // A press is meant for what the tab shows, so news from another tab takes its place.
  const pressed = (change: (now: Progress) => Progress) => (): void => {
    if (!store.pull()) store.update(change);
  };
  return {
    progress,
    link,
    durable: store.shelf.isDurable(idOf(progress)),
    play: (actions) => store.play(actions),
    undo: pressed(withUndo),
    redo: pressed(withRedo),
    markSeen: pressed(withSeen),
    markDroppedTold: pressed(withDroppedTold),
  };
}
