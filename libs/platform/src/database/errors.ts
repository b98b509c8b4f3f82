import pg from 'pg';
import { QueryFailedError, QueryRunnerAlreadyReleasedError } from 'typeorm';
import { NotYetError } from '../setup-error.js';

/** A connection could not be had, was lost, or missed its deadline. */
export class ConnectionError extends Error {
  override readonly name = 'ConnectionError';

  constructor(cause: unknown) {
    super(messageOf(cause), { cause });
  }
}

export const SQLSTATE = {
  foreignKey: '23503',
  readOnly: '25006',
  deadlock: '40P01',
  notPermitted: '42501',
  lockTimeout: '55P03',
} as const;

/** Lost connections, idle and read-only sessions, deadlocks, spent resources, locks, time-outs, disks. */
const TRANSIENT_STATES = /^(08|25006|25P03|40|53|55P03|57|58)/;

/** Bad values, broken constraints, and values past the server's limits. */
const DATA_STATES = /^(22|23|54)/;

function driverErrorOf(error: unknown): unknown {
  return error instanceof QueryFailedError ? error.driverError : error;
}

/** PostgreSQL's own code for an error, if it is one that PostgreSQL sent. */
export function sqlStateOf(error: unknown): string | undefined {
  const cause = driverErrorOf(error);
  if (cause instanceof ConnectionError) return sqlStateOf(cause.cause);
  return cause instanceof pg.DatabaseError ? cause.code : undefined;
}

/** Whether the database was away or busy, so that the same work may well succeed later. */
export function isOutage(error: unknown): boolean {
  return (
    driverErrorOf(error) instanceof ConnectionError ||
    // TypeORM's answer to a statement in a transaction whose connection has been lost.
    error instanceof QueryRunnerAlreadyReleasedError ||
    TRANSIENT_STATES.test(sqlStateOf(error) ?? '')
  );
}

export function refersToDeletedRow(error: unknown): boolean {
  return sqlStateOf(error) === SQLSTATE.foreignKey;
}

/** Whether the error comes from the database or its set-up, and not from the data that it was given. */
export function isDatabaseFault(error: unknown): boolean {
  const state = sqlStateOf(error);
  return isOutage(error) || (state !== undefined && !DATA_STATES.test(state));
}

/** Turns a fault of the database into one line for its operator. Any other error stays as it is. */
export function explainedToOperator(cause: unknown): unknown {
  if (!isDatabaseFault(cause)) return cause;
  const state = sqlStateOf(cause);
  const lead =
    state === undefined ? 'Cannot reach the database at DATABASE_URL' : 'The database refused';
  const advice =
    state === SQLSTATE.notPermitted
      ? ' The user in DATABASE_URL should own the database and its tables.'
      : '';
  const reason = messageOf(cause).replace(/\s+/g, ' ').replace(/\.$/, '');
  return new NotYetError(`${lead}: ${reason}.${advice}`, { cause });
}

// A host with several addresses fails with an AggregateError, whose own message is empty.
export function messageOf(error: unknown): string {
  if (error instanceof AggregateError) return messageOf(error.errors[0]);
  return error instanceof Error ? error.message : String(error);
}
