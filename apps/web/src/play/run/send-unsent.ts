import { ApiError } from '@chaosforge/client/errors';
import { RunSync, isSettled } from './run-sync';
import { hasEnded, type Progress } from './progress';
import type { WatchedRunApi } from './watched-run-api';
import { RunStore } from './run-store';
import { isRanked, newSave } from './save-format';
import { idOf, type SaveStorage } from './save-storage';

async function flush(saves: SaveStorage, run: Progress, api: WatchedRunApi): Promise<Progress> {
  const store = new RunStore(saves, run);
  await new RunSync(store, api).flush();
  return store.get();
}

/** Sends the draws and endings that a player's saves still hold. It rejects on a transient failure. */
export async function sendUnsent(saves: SaveStorage, api: WatchedRunApi): Promise<void> {
  for (const run of saves.runs().filter((one) => isRanked(one.save) && !isSettled(one))) {
    try {
      await flush(saves, run, api);
    } catch (cause) {
      const { code, transient } = ApiError.from(cause);
      if (transient) throw cause;
      // The server was restored from a backup older than this run.
      if (code === 'NOT_FOUND') saves.remove(idOf(run));
    }
  }
}

/** The ranked run that the player can go on with, once the server has received all that was unsent. */
export async function openRankedRun(
  saves: SaveStorage,
  api: WatchedRunApi,
): Promise<Progress | null> {
  await sendUnsent(saves, api);
  const open = await api.openRun();
  if (!open) return null;
  const kept = saves.add(newSave(open));
  const run = hasEnded(kept) ? await flush(saves, kept, api) : kept;
  return hasEnded(run) ? null : run;
}
