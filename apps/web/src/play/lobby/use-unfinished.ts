import { ApiError } from '@chaosforge/client/errors';
import { useEffect, useMemo, useState, useSyncExternalStore } from 'react';
import { browserStorage } from '@/storage/browser-storage';
import { hasEnded, hasUnsyncedMoves, type Progress } from '../run/progress';
import { runApi } from '../run/watched-run-api';
import { isRanked } from '../run/save-format';
import { openRankedRun } from '../run/send-unsent';
import { SaveStorage } from '../run/save-storage';

export interface UnfinishedRuns {
  readonly saves: SaveStorage;
  /** Those under way, and ranked ones that have ended with moves that are unsent or were dropped. */
  readonly runs: readonly Progress[];
}

/** Sends what is unsent and saves the server's open run: at once, and when the tab comes back. */
function useServerRun(saves: SaveStorage): void {
  const [asked, setAsked] = useState({ failures: 0 });
  useEffect(() => {
    const listening = new AbortController();
    const { signal } = listening;
    const askAgain = (): void => setAsked({ failures: 0 });
    addEventListener('online', askAgain, { signal });
    document.addEventListener('visibilitychange', () => document.hidden || askAgain(), { signal });

    let timer: ReturnType<typeof setTimeout> | undefined;
    openRankedRun(saves, runApi).catch((cause: unknown) => {
      const error = ApiError.from(cause);
      if (signal.aborted || !error.transient) return;
      const { failures } = asked;
      timer = setTimeout(() => setAsked({ failures: failures + 1 }), error.retryDelayMs(failures));
    });
    return () => {
      listening.abort();
      clearTimeout(timer);
    };
  }, [saves, asked]);
}

/** A player's runs as they are saved at this moment, whichever tab or device played them last. */
export function useUnfinished(player: string): UnfinishedRuns {
  const saves = useMemo(() => new SaveStorage(browserStorage, player), [player]);
  useSyncExternalStore(browserStorage.subscribe, browserStorage.version);
  useEffect(() => saves.setDamagedAside(), [saves]);
  useServerRun(saves);
  const runs = saves
    .runs()
    .filter((run) => !hasEnded(run) || (isRanked(run.save) && hasUnsyncedMoves(run)));
  // The ranked run comes first, as the one that has a deadline.
  return { saves, runs: runs.sort((a, b) => Number(isRanked(b.save)) - Number(isRanked(a.save))) };
}
