import { THIS_TAB } from './launch';
import { hasEnded } from './run/progress';
import { isRanked } from './run/save-format';
import { sendUnsent } from './run/send-unsent';
import { Shelf } from './run/shelf';

/** What only this browser has of a player's, and would erase at sign-out. */
export interface Erasable {
  readonly practiceRuns: number;
  readonly forgeDraft: boolean;
}

export function erasableOf(player: string, { storage } = THIS_TAB): Erasable {
  const runs = new Shelf(storage, player).runs();
  const forge = storage.of(player).within('forge');
  return {
    practiceRuns: runs.filter((run) => !isRanked(run.save) && !hasEnded(run)).length,
    // A bare ward is a row of commas.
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
  const shelf = new Shelf(storage, player);
  await sendUnsent(shelf, api).catch(() => undefined);
  await logout();
  shelf.clear();
}
