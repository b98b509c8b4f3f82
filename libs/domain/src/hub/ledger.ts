import type { Posting } from '@chaosforge/hub';
import type { Queryable } from '@chaosforge/platform';

/** Appends rows and moves the balances by them. Posting a cause again changes nothing. */
export async function post(
  tx: Queryable,
  { playerId, cause, amounts, at }: Posting & { playerId: string; at: Date },
): Promise<void> {
  await tx.query(
    `WITH posted AS (
       INSERT INTO ledger (player_id, cause, currency, amount, created_at)
       SELECT $1, $2, key, value::bigint, $4 FROM jsonb_each_text($3) WHERE value <> '0'
       ON CONFLICT DO NOTHING
       RETURNING currency, amount)
     UPDATE players SET
       merit_xp = merit_xp + coalesce((SELECT amount FROM posted WHERE currency = 'MERIT'), 0),
       sigils = sigils + coalesce((SELECT amount FROM posted WHERE currency = 'SIGILS'), 0),
       ochl = ochl + coalesce((SELECT amount FROM posted WHERE currency = 'OCHL'), 0),
       gold = gold + coalesce((SELECT amount FROM posted WHERE currency = 'GOLD'), 0)
     WHERE id = $1`,
    [playerId, cause, amounts, at],
  );
}
