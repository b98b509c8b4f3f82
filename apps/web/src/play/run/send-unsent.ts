import { ApiError } from '@chaosforge/client/errors';
import { Courier, isSettled } from './courier';
import { hasEnded, type Progress } from './progress';
import type { WatchedRunApi } from './watched-run-api';
import { RunStore } from './run-store';
import { isRanked, newSave } from './save-format';
import { idOf, type Shelf } from './shelf';

async function deliver(shelf: Shelf, run: Progress, api: WatchedRunApi): Promise<Progress> {
  const store = new RunStore(shelf, run);
  await new Courier(store, api).deliver();
  return store.get();
}

/** Sends the draws and endings that a player's saves still hold. It rejects if that must wait. */
export async function sendUnsent(shelf: Shelf, api: WatchedRunApi): Promise<void> {
  for (const run of shelf.runs().filter((one) => isRanked(one.save) && !isSettled(one))) {
    try {
      await deliver(shelf, run, api);
    } catch (cause) {
      const { code, transient } = ApiError.from(cause);
      if (transient) throw cause;
      // The server was restored from a backup older than this run.
      if (code === 'NOT_FOUND') shelf.remove(idOf(run));
    }
  }
}

/** The ranked run that the player can go on with, once the server has heard all that was unsent. */
export async function openRankedRun(shelf: Shelf, api: WatchedRunApi): Promise<Progress | null> {
  await sendUnsent(shelf, api);
  const open = await api.openRun();
  if (!open) return null;
  const kept = shelf.add(newSave(open));
  const run = hasEnded(kept) ? await deliver(shelf, kept, api) : kept;
  return hasEnded(run) ? null : run;
}
