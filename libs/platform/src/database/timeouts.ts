import { HOUR_MS, MINUTE_MS } from '../clock.js';

/** What PostgreSQL allows one session, in milliseconds. */
export interface Timeouts {
  readonly statementMs: number;
  readonly lockMs: number;
  readonly idleTransactionMs: number;
}

/** For commands, which keep no player waiting, and may build an index or write to a slow disk. */
export const COMMAND_TIMEOUTS: Timeouts = {
  statementMs: HOUR_MS,
  lockMs: MINUTE_MS,
  idleTransactionMs: 10 * MINUTE_MS,
};

/**
 * These are SET statements because connection poolers refuse them as start-up parameters. JIT is off
 * because our statements read few rows, so compiling one would take far longer than running it.
 */
export function settingsFor({ statementMs, lockMs, idleTransactionMs }: Timeouts): string {
  return `SET statement_timeout = ${statementMs}; SET lock_timeout = ${lockMs};
    SET idle_in_transaction_session_timeout = ${idleTransactionMs}; SET jit = off;`;
}
