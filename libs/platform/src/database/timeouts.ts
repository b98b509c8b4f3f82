import { HOUR_MS, MINUTE_MS } from '../clock.js';

/** What PostgreSQL allows one session, in milliseconds. */
export interface Timeouts {
  readonly statementMs: number;
  readonly lockMs: number;
  readonly idleTransactionMs: number;
}

/** A command has one connection and nobody waiting, and may build an index or fill a slow disk. */
export const COMMAND_TIMEOUTS: Timeouts = {
  statementMs: HOUR_MS,
  lockMs: MINUTE_MS,
  idleTransactionMs: 10 * MINUTE_MS,
};

/**
 * Statements, since a connection pooler refuses such settings among a connection's first words. Ours
 * read few rows, so compiling one that the planner overrates would take far longer than running it.
 */
export function settingsFor({ statementMs, lockMs, idleTransactionMs }: Timeouts): string {
  return `SET statement_timeout = ${statementMs}; SET lock_timeout = ${lockMs};
    SET idle_in_transaction_session_timeout = ${idleTransactionMs}; SET jit = off;`;
}
