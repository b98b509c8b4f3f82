import 'reflect-metadata';
import pg from 'pg';
import { DataSource, DefaultNamingStrategy } from 'typeorm';
import { Badge } from '../boards/badge.entity.js';
import { SECOND_MS } from '../clock.js';
import { Daily } from '../daily/daily.entity.js';
import { Coupon, EstateRow, GameEvent, OrbRow } from '../hub/hub.entities.js';
import { LedgerRow } from '../ledger/ledger-row.entity.js';
import type { Log } from '../log.js';
import { Credential } from '../players/credential.entity.js';
import { Follow } from '../players/follow.entity.js';
import { Player } from '../players/player.entity.js';
import { Run } from '../runs/run.entity.js';
import { SigningKey } from '../runs/signing-key.entity.js';
import { NotYetError } from '../setup-error.js';
import { PreparingClient } from './clients.js';
import { PlayersAndRuns } from './migrations/001-players-and-runs.js';
import { Boards } from './migrations/002-boards.js';
import { Watching } from './migrations/003-watching.js';
import { Hubs } from './migrations/004-hub.js';
import { Moderating } from './migrations/005-moderation.js';
import { Names } from './migrations/006-names.js';
import { DeletedAccounts } from './migrations/007-deleted-accounts.js';

export const CONNECT_TIMEOUT_MS = 10 * SECOND_MS;

/** Snake-case columns, and foreign keys named as PostgreSQL names them. */
class PostgresNaming extends DefaultNamingStrategy {
  override columnName(property: string): string {
    return property.replace(/[A-Z]/g, (capital) => `_${capital.toLowerCase()}`);
  }

  override foreignKeyName(table: string, columns: string[]): string {
    return `${table}_${columns.join('_')}_fkey`;
  }
}

// Every bigint here is far below 2^53, and a date is a UTC day that no time zone may shift.
const types = new pg.TypeOverrides();
types.setTypeParser(pg.types.builtins.INT8, Number);
types.setTypeParser(pg.types.builtins.DATE, String);

export async function connect(
  url: string,
  { poolSize = 1, log }: { poolSize?: number; log?: Log } = {},
): Promise<DataSource> {
  try {
    return await new DataSource({
      type: 'postgres',
      driver: pg,
      poolSize,
      connectTimeoutMS: CONNECT_TIMEOUT_MS,
      extra: { connectionString: url, types, Client: PreparingClient },
      poolErrorHandler: (err: unknown) => log?.warn({ err }, 'database connection lost'),
      installExtensions: false,
      namingStrategy: new PostgresNaming(),
      entities: [
        Player,
        Credential,
        Follow,
        Run,
        SigningKey,
        LedgerRow,
        Daily,
        Badge,
        EstateRow,
        OrbRow,
        GameEvent,
        Coupon,
      ],
      migrations: [PlayersAndRuns, Boards, Watching, Hubs, Moderating, Names, DeletedAccounts],
    }).initialize();
  } catch (cause) {
    throw new NotYetError(`Cannot reach the database at DATABASE_URL: ${reasonOf(cause)}.`, {
      cause,
    });
  }
}

/** Does one task on a connection of its own. */
export async function withDatabase<T>(
  url: string,
  task: (database: DataSource) => Promise<T>,
): Promise<T> {
  const database = await connect(url);
  try {
    return await task(database);
  } finally {
    await database.destroy();
  }
}

// A host with several addresses fails with an AggregateError, whose own message is empty.
function reasonOf(error: unknown): string {
  if (error instanceof AggregateError) return reasonOf(error.errors[0]);
  return error instanceof Error ? error.message : String(error);
}
