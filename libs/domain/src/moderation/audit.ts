import { equalsIfGiven, rowsOf, type Queryable } from '@chaosforge/platform';
import type { AuditEntry } from './moderation.entities.js';

export type Act =
  | 'SET_ROLE'
  | 'DISMISS_REPORT'
  | 'DISQUALIFY'
  | 'RESTORE'
  | 'BAN'
  | 'UNBAN'
  | 'RENAME'
  | 'REMOVE_POEM'
  | 'RETRY'
  | 'SCHEDULE_SEASON'
  | 'CANCEL_SEASON'
  | 'CREATE_EVENT'
  | 'END_EVENT'
  | 'CREATE_COUPON'
  | 'END_COUPON'
  | 'START_JOB'
  | 'CANCEL_JOB';

/** Who acts, when and why. No act of moderation can be done without one. */
export type AuditContext = Pick<AuditEntry, 'actorId' | 'actorName' | 'reason' | 'at'>;

/**
 * Call it in the transaction of the act, so that neither can stand without the other. A player's
 * names belong in the details `from` and `to` alone, which are erased with the account.
 */
export async function audit(
  tx: Queryable,
  { at, actorId, actorName, reason }: AuditContext,
  act: Act,
  { playerId, ...details }: { playerId?: string } & Record<string, unknown>,
): Promise<void> {
  await tx.query(
    `INSERT INTO audit_log (at, actor_id, actor_name, act, player_id, details, reason)
     VALUES ($1, $2, $3, $4, $5, $6, $7)`,
    [at, actorId, actorName, act, playerId ?? null, details, reason],
  );
}

export interface AuditFilter {
  playerId: string | null;
  /** The acts to leave out. */
  except: readonly Act[];
  before: number;
  size: number;
}

/** Newest first. */
export function auditEntries(
  db: Queryable,
  { playerId, except, before, size }: AuditFilter,
): Promise<AuditEntry[]> {
  return rowsOf(
    db,
    `SELECT id, at, actor_id AS "actorId", actor_name AS "actorName", act,
       player_id AS "playerId", details, reason
     FROM audit_log WHERE ${equalsIfGiven('player_id', '$1', playerId)}
       AND act <> ALL($2) AND id < $3
     ORDER BY id DESC LIMIT $4`,
    [playerId, except, before, size],
  );
}
