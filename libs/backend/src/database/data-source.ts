import 'reflect-metadata';
import pg from 'pg';
import { AbstractLogger, DataSource, DefaultNamingStrategy } from 'typeorm';
import { Badge } from '../boards/badge.entity.js';
import { Daily } from '../daily/daily.entity.js';
import { Coupon, EstateRow, GameEvent, OrbRow } from '../hub/hub.entities.js';
import { LedgerRow } from '../ledger/ledger-row.entity.js';
import type { Log } from '../log.js';
import { Credential } from '../players/credential.entity.js';
import { Follow } from '../players/follow.entity.js';
import { Player } from '../players/player.entity.js';
import { Run } from '../runs/run.entity.js';
import { SigningKey } from '../runs/signing-key.entity.js';
import { PreparingClient } from './clients.js';
import { explainedToOperator } from './errors.js';
import { PlayersAndRuns } from './migrations/001-players-and-runs.js';
import { Boards } from './migrations/002-boards.js';
import { Watching } from './migrations/003-watching.js';
import { Hubs } from './migrations/004-hub.js';
import { Moderating } from './migrations/005-moderation.js';
import { Names } from './migrations/006-names.js';
import { DeletedAccounts } from './migrations/007-deleted-accounts.js';
import { RevokedKeys } from './migrations/008-revoked-keys.js';
import { BoundedWork } from './migrations/009-bounded-work.js';
import { Pool } from './pool.js';
import { COMMAND_TIMEOUTS, type Timeouts } from './timeouts.js';

/** Snake-case columns, and foreign keys named as PostgreSQL names them. */
class PostgresNaming extends DefaultNamingStrategy {
  override columnName(property: string): string {
    return property.replace(/[A-Z]/g, (capital) => `_${capital.toLowerCase()}`);
  }

  override foreignKeyName(table: string, columns: string[]): string {
    return `${table}_${columns.join('_')}_fkey`;
  }
}

/** TypeORM would print a failed migration itself, beside the one line that its caller prints. */
class NoLogger extends AbstractLogger {
  protected writeLog(): void {
    return;
  }
}

// Every bigint here is far below 2^53, and a date is a UTC day that no time zone may shift.
const types = new pg.TypeOverrides();
types.setTypeParser(pg.types.builtins.INT8, Number);
types.setTypeParser(pg.types.builtins.DATE, String);

interface ConnectOptions {
  poolSize?: number;
  timeouts?: Timeouts;
  log?: Log;
}

export async function connect(
  url: string,
  { poolSize = 1, timeouts = COMMAND_TIMEOUTS, log }: ConnectOptions = {},
): Promise<DataSource> {
  try {
    return await new DataSource({
      type: 'postgres',
      driver: { ...pg, Pool },
      poolSize,
      extra: { connectionString: url, timeouts, types, Client: PreparingClient },
      poolErrorHandler: (err: unknown) => log?.warn({ err }, 'database connection lost'),
      logger: new NoLogger(),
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
      migrations: [
        PlayersAndRuns,
        Boards,
        Watching,
        Hubs,
        Moderating,
        Names,
        DeletedAccounts,
        RevokedKeys,
        BoundedWork,
      ],
    }).initialize();
  } catch (error) {
    throw explainedToOperator(error);
  }
}

/** Does a command's task on a connection of its own. A fault of the database comes as one line. */
export async function withDatabase<T>(
  url: string,
  task: (database: DataSource) => Promise<T>,
  timeouts = COMMAND_TIMEOUTS,
): Promise<T> {
  const database = await connect(url, { timeouts });
  try {
    return await task(database);
  } catch (error) {
    throw explainedToOperator(error);
  } finally {
    await database.destroy();
  }
}
