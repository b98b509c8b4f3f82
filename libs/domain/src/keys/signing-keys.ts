import type { KeyList, PublicKey } from '@chaosforge/replay';
import { withDatabase, rowOf, rowsOf, type Queryable } from '@chaosforge/platform';
import { TABLES } from '../database/tables.js';

/** The keys whose receipts are valid, newest first, and the ids of those whose receipts are void. */
export async function keyListOf(db: Queryable): Promise<KeyList> {
  const keys = await rowsOf<PublicKey>(
    db,
    `SELECT key_id AS "keyId", 'Ed25519' AS algorithm, public_key AS "publicKey" FROM signing_keys
     WHERE key_id NOT IN (TABLE revoked_keys) ORDER BY created_at DESC`,
  );
  const revoked = await rowsOf<{ keyId: string }>(
    db,
    'SELECT key_id AS "keyId" FROM revoked_keys ORDER BY key_id',
  );
  return { keys, revoked: revoked.map(({ keyId }) => keyId) };
}

/** The backup before an upgrade is of a database that may lack the table. */
export function revokedKeysAt(databaseUrl: string): Promise<readonly string[]> {
  return withDatabase(databaseUrl, TABLES, async (database) => {
    const { present } = await rowOf<{ present: boolean }>(
      database,
      `SELECT to_regclass('revoked_keys') IS NOT NULL AS present`,
    );
    return present ? (await keyListOf(database)).revoked : [];
  });
}

export async function recordKey(db: Queryable, key: PublicKey, now: Date): Promise<void> {
  await db.query(
    'INSERT INTO signing_keys (key_id, public_key, created_at) VALUES ($1, $2, $3) ON CONFLICT DO NOTHING',
    [key.keyId, key.publicKey, now],
  );
}

/** Revokes those of the keys that this database has on record. A trigger lists each in `revoked_keys`. */
export async function revokeKeys(db: Queryable, keyIds: readonly string[]): Promise<void> {
  await db.query('DELETE FROM signing_keys WHERE key_id = ANY($1)', [keyIds]);
}
