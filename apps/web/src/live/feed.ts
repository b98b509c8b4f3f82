import { isDraw } from '@chaosforge/engine';
import { backoffMs, type DataOf } from '@chaosforge/client';
import { RunFeed, type RunStatus } from '@chaosforge/client/live';
import { subscribe } from '../api/subscribe';
import { completed, extended, startTimeline, type RunTimeline } from '../theatre/run-timeline';
import { isUnderWay } from '../theatre/run-status';
import { loadRun } from '../theatre/sources';

/** A stretch of a live log, with the keys of the draws in it. */
type Batch = DataOf<typeof RunFeed>['runFeed'];

/** A run as far as a spectator knows it. */
export interface Feed {
  readonly runTimeline: RunTimeline;
  readonly status: RunStatus;
  readonly spectators: number;
  readonly connected: boolean;
}

/** The feed without all that it knows of the run's end, for a spectator who is not there yet. */
export function withoutEnding(feed: Feed): Feed {
  const runTimeline = { ...feed.runTimeline, replay: null, illegalAction: null };
  return { ...feed, runTimeline, status: 'PLAYING' };
}

/** The timeline with what is new in a batch. Null if actions or keys are missing. */
function received(runTimeline: RunTimeline, { from, actions, keys }: Batch): RunTimeline | null {
  if (runTimeline.illegalAction !== null) return runTimeline;
  const known = runTimeline.last.played - from;
  if (known < 0 || keys.length < actions.filter(isDraw).length) return null;
  const fresh = actions.slice(known);
  if (fresh.length === 0) return runTimeline;
  // Counted from the end, since a batch from the very start also has the start's key.
  return extended(runTimeline, fresh, keys.slice(keys.length - fresh.filter(isDraw).length));
}

function opened({ from, ticket, keys: [key] }: Batch): ReturnType<typeof startTimeline> | null {
  return from === 0 && ticket && key ? startTimeline(ticket, key) : null;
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
  /** Cancels the one thing that is under way: a subscription, a fetch, or a wait. */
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
      const replay = loaded.ok && loaded.runTimeline.replay;
      if (replay) show({ ...ended, runTimeline: completed(ended.runTimeline, replay) });
      else if (!loaded.ok && loaded.code === 'NETWORK') retry(() => fetchReplay(ended));
    });
  }

  function take(batch: Batch): void {
    const before = feed?.runTimeline ?? opened(batch);
    const runTimeline = typeof before === 'string' ? null : before && received(before, batch);
    if (runTimeline) advance(runTimeline, batch);
    else if (typeof before === 'string') close();
    else retry(listen);
  }

  function advance(runTimeline: RunTimeline, { status, spectators }: Batch): void {
    tries = 0;
    show((feed = { runTimeline, status, spectators, connected: true }));
    if (isUnderWay(status)) return;
    cancel();
    if (status === 'VERIFIED') fetchReplay(feed);
  }

  function listen(): void {
    const variables = {
      id,
      // The socket sends these anew each time that it reconnects.
      get from(): number {
        return feed?.runTimeline.last.played ?? 0;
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
