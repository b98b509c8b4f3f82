import { useEffect, useEffectEvent } from 'react';
import { queryOf, type RunTimeline } from './run-timeline';
import type { Playback } from './use-playback';

/*
 * The moment on show is kept in the page's entry in the history. So Back, Forward and a reload return
 * to it, while a link that is followed anew opens where the link says.
 */

interface KeptMoment {
  readonly run: string;
  readonly query: string;
}

const KEEP_EVERY_MS = 1_000;

const kept = (): KeptMoment | undefined =>
  (history.state as { moment?: KeptMoment } | null)?.moment;

/** The router's own part of the entry must stay, or it would take this for a navigation. */
function keep(moment: KeptMoment | undefined): void {
  history.replaceState({ ...(history.state as object | null), moment }, '');
}

/** Practice runs all have one id, and so need their commitment to be told apart. */
const keyOf = ({ ticket }: RunTimeline): string => `${ticket.runId} ${ticket.commitment}`;

/** What a link needs in order to open on the moment on show. */
export function momentOf({ runTimeline, playhead, outcomeHidden }: Playback): string {
  const query = queryOf(runTimeline, playhead.now());
  if (outcomeHidden) query.set('outcome', 'hidden');
  return query.toString();
}

export function keptMomentOf(runTimeline: RunTimeline): string | undefined {
  const moment = kept();
  return moment?.run === keyOf(runTimeline) ? moment.query : undefined;
}

export function forgetMoment(): void {
  if (kept()) keep(undefined);
}

/** By the time that a page is left its entry is out of reach, so the moment is kept all along. */
export function useKeptMoment(playback: Playback, wanted: boolean): void {
  const update = useEffectEvent(() => {
    const query = momentOf(playback);
    if (query !== keptMomentOf(playback.runTimeline))
      keep({ run: keyOf(playback.runTimeline), query });
  });
  useEffect(() => {
    if (!wanted) return;
    const { pathname } = location;
    // After Back, the entry is another page's for a moment before this one is gone.
    const updateHere = (): void => {
      if (location.pathname === pathname) update();
    };
    const listening = new AbortController();
    for (const type of ['click', 'keyup', 'change', 'pagehide'])
      addEventListener(type, updateHere, { signal: listening.signal });
    const timer = setInterval(updateHere, KEEP_EVERY_MS);
    return () => {
      listening.abort();
      clearInterval(timer);
    };
  }, [wanted]);
}
