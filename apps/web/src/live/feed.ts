import { isDraw } from '@chaosforge/engine';
import { backoffMs, type DataOf } from '@chaosforge/client';
import { RunFeed, type RunStatus } from '@chaosforge/client/live';
import { subscribe } from '../api/subscribe';
import { completed, extended, openReel } from '../theatre/reel';
import type { Reel } from '../theatre/reel';
import { isUnderWay } from '../theatre/run-status';
import { loadRun } from '../theatre/sources';

/** A stretch of a live log, with the keys of the draws in it. */
type Batch = DataOf<typeof RunFeed>['runFeed'];

/** A run as far as a spectator knows it. */
export interface Feed {
  readonly reel: Reel;
  readonly status: RunStatus;
  readonly spectators: number;
  readonly connected: boolean;
}

/** The reel with what is new in a batch. Null if actions or keys are missing. */
function received(reel: Reel, { from, actions, keys }: Batch): Reel | null {
  if (reel.illegalAction !== null) return reel;
  const known = reel.last.played - from;
  if (known < 0 || keys.length < actions.filter(isDraw).length) return null;
  const fresh = actions.slice(known);
  if (fresh.length === 0) return reel;
  // Counted from the end, since a batch from the very start also bears the start's key.
  return extended(reel, fresh, keys.slice(keys.length - fresh.filter(isDraw).length));
}

function opened({ from, ticket, keys: [key] }: Batch): ReturnType<typeof openReel> | null {
  return from === 0 && ticket && key ? openReel(ticket, key) : null;
}

/**
 * Follows a run to its verdict, and then fetches its replay, until the returned function is called.
 * After a gap or a lost connection it asks again from the last action that it has.
 * `show` gets `closed` if the run cannot be watched, or no longer.
 */
export function follow(
  id: string,
  show: (feed: Feed | 'closed') => void,
  server = { subscribe, loadRun },
): () => void {
  let feed: Feed | undefined;
  let tries = 0;
  /** Calls off the one thing that is under way: a subscription, a fetch, or a wait. */
  let cancel = (): void => undefined;

  function retry(task: () => void): void {
    cancel();
    const timer = setTimeout(task, backoffMs(tries++));
    cancel = () => clearTimeout(timer);
  }

  function close(): void {
    cancel();
    show('closed');
  }

  function fetchReplay(ended: Feed): void {
    let wanted = true;
    cancel = () => (wanted = false);
    void server.loadRun(id).then((loaded) => {
      if (!wanted) return;
      const replay = loaded.ok && loaded.reel.replay;
      if (replay) show({ ...ended, reel: completed(ended.reel, replay) });
      else if (!loaded.ok && loaded.code === 'NETWORK') retry(() => fetchReplay(ended));
    });
  }

  function take(batch: Batch): void {
    const before = feed?.reel ?? opened(batch);
    const reel = typeof before === 'string' ? null : before && received(before, batch);
    if (reel) advance(reel, batch);
    else if (typeof before === 'string') close();
    else retry(listen);
  }

  function advance(reel: Reel, { status, spectators }: Batch): void {
    tries = 0;
    show((feed = { reel, status, spectators, connected: true }));
    if (isUnderWay(status)) return;
    cancel();
    if (status === 'VERIFIED') fetchReplay(feed);
  }

  function listen(): void {
    const variables = {
      id,
      // The socket sends these anew each time that it reconnects.
      get from(): number {
        return feed?.reel.last.played ?? 0;
      },
    };
    cancel = server.subscribe(RunFeed, variables, {
      next: ({ runFeed }) => take(runFeed),
      error: ({ transient }) => (transient ? retry(listen) : close()),
      ended: () => retry(listen),
      dropped: () => feed && show((feed = { ...feed, connected: false })),
    });
  }

  listen();
  return () => cancel();
}
