import type { Queryable } from '@chaosforge/platform';
import type { AuditEntry } from './moderation.entities.js';

export type AuditAct =
  | 'SET_ROLE'
  | 'DISMISS_REPORT'
  | 'DISQUALIFY'
  | 'RESTORE'
  | 'BAN'
  | 'UNBAN'
  | 'RENAME'
  | 'REMOVE_POEM'
  | 'CANCEL_RACE'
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
 * Call it in the transaction of the act, so that both are stored or neither is. A player's
 * names belong in the details `from` and `to` alone, which are erased with the account.
 */
export async function audit(
  tx: Queryable,
  { at, actorId, actorName, reason }: AuditContext,
  act: AuditAct,
  { playerId, ...details }: { playerId?: string } & Record<string, unknown>,
): Promise<void> {
  await tx.query(
    `INSERT INTO audit_log (at, actor_id, actor_name, act, player_id, details, reason)
     VALUES ($1, $2, $3, $4, $5, $6, $7)`,
    [at, actorId, actorName, act, playerId ?? null, details, reason],
  );
}
