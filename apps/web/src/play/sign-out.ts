import { THIS_TAB } from './launch';
import { hasEnded } from './run/progress';
import { isRanked } from './run/save-format';
import { sendUnsent } from './run/send-unsent';
import { SaveStorage } from './run/save-storage';

/** What only this browser has of a player's, and would erase at sign-out. */
export interface Erasable {
  readonly practiceRuns: number;
  readonly forgeDraft: boolean;
}

export function erasableOf(player: string, { storage } = THIS_TAB): Erasable {
  const runs = new SaveStorage(storage, player).runs();
  const forge = storage.of(player).within('forge');
  return {
    practiceRuns: runs.filter((run) => !isRanked(run.save) && !hasEnded(run)).length,
    // An empty ward is stored as only commas.
    forgeDraft: forge.names().some((name) => /[^,\s]/.test(forge.read(name) ?? '')),
  };
}

/**
 * Sends what it can, has `logout` end the session, and clears the player out of this browser. Ranked
 * moves that the server still lacks stay, where only that player finds them.
 */
export async function signOut(
  player: string,
  logout: () => Promise<unknown>,
  { storage, api } = THIS_TAB,
): Promise<void> {
  const saves = new SaveStorage(storage, player);
  await sendUnsent(saves, api).catch(() => undefined);
  await logout();
  saves.clear();
}
