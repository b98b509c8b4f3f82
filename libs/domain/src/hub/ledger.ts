import type { Currency, Posting } from '@chaosforge/hub';
import { rowsOf, selectionOf, type Queryable } from '@chaosforge/platform';
import { Injectable } from '@nestjs/common';
import { DataSource } from 'typeorm';
import { LedgerRow } from './hub.entities.js';

/** Appends rows and moves the balances by them. Posting a cause again changes nothing. */
export async function postToLedger(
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

@Injectable()
export class LedgerStore {
  constructor(private readonly database: DataSource) {}

  /** A player's rows before a serial, newest first. With no currency, those of every one. */
  history(
    playerId: string,
    before: number,
    size: number,
    currency?: Currency | null,
  ): Promise<LedgerRow[]> {
    return rowsOf(
      this.database,
      `SELECT ${selectionOf(this.database.getMetadata(LedgerRow))} FROM ledger
       WHERE player_id = $1 AND serial < $2 ${currency ? 'AND currency = $4' : ''}
       ORDER BY serial DESC LIMIT $3`,
      [playerId, before, size, ...(currency ? [currency] : [])],
    );
  }
}
