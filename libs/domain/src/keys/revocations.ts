import { appendFileSync, existsSync, mkdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { type Config, SetupError } from '@chaosforge/platform';

/*
 * A restore takes the database back to before a revocation, so each is also kept outside it: in a
 * setting, in a file of the user's own, and in such a file beside the backups.
 */

const FILE = 'revoked-keys';
const KEY_IDS = /\b[\da-f]{16}\b/g;

type RevocationSettings = Pick<Config, 'revokedKeys' | 'stateFolder'>;

/** The keys that are known to be revoked, whatever the database says. */
export function knownRevocations({ revokedKeys, stateFolder }: RevocationSettings): string[] {
  return [...revokedKeys, ...(stateFolder === undefined ? [] : revocationsIn(stateFolder))];
}

export function revocationsIn(folder: string): string[] {
  const file = join(folder, FILE);
  try {
    return existsSync(file) ? (readFileSync(file, 'utf8').match(KEY_IDS) ?? []) : [];
  } catch (cause) {
    throw new SetupError(`Cannot read ${file} (${(cause as Error).message}).`, { cause });
  }
}

/** Adds to a folder's file those that it lacks. */
export function keepRevocations(folder: string | undefined, keyIds: readonly string[]): void {
  if (keyIds.length === 0) return;
  if (folder === undefined) throw notSavedError(keyIds, 'this user has no home folder');
  const kept = revocationsIn(folder);
  const lines = keyIds.filter((keyId) => !kept.includes(keyId)).map((keyId) => `${keyId}\n`);
  if (lines.length === 0) return;
  try {
    mkdirSync(folder, { recursive: true });
    appendFileSync(join(folder, FILE), lines.join(''), { flush: true });
  } catch (cause) {
    throw notSavedError(keyIds, (cause as Error).message);
  }
}

function notSavedError(keyIds: readonly string[], reason: string): SetupError {
  return new SetupError(
    `A revocation is in force, but could not be kept outside the database (${reason}). So that it outlasts a restore, add ${keyIds.join()} to CHAOSFORGE_REVOKED_KEYS.`,
  );
}
