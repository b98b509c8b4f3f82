import 'reflect-metadata';
import pg from 'pg';
import { AbstractLogger, DataSource, DefaultNamingStrategy, type DataSourceOptions } from 'typeorm';
import { type Clock } from '../clock.js';
import type { Log } from '../log.js';
import { PreparingClient } from './clients.js';
import { explainedToOperator } from './errors.js';
import { Pool } from './pool.js';
import type { Queryable } from './sql.js';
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

/** What a database holds. The domain passes it in, since the platform knows nothing of the game. */
export interface Tables extends Pick<DataSourceOptions, 'entities' | 'migrations'> {
  /** Sets the gauges that are read from the tables. Every process calls it at every scrape. */
  measure(db: Queryable, clock: Clock): Promise<void>;
}

interface ConnectOptions {
  poolSize?: number;
  timeouts?: Timeouts;
  log?: Log;
}

export async function connect(
  url: string,
  { entities, migrations }: Tables,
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
      entities,
      migrations,
    }).initialize();
  } catch (error) {
    throw explainedToOperator(error);
  }
}

/** Does a command's task on a connection of its own. A fault of the database comes as one line. */
export async function withDatabase<T>(
  url: string,
  tables: Tables,
  task: (database: DataSource) => Promise<T>,
  timeouts = COMMAND_TIMEOUTS,
): Promise<T> {
  const database = await connect(url, tables, { timeouts });
  try {
    return await task(database);
  } catch (error) {
    throw explainedToOperator(error);
  } finally {
    await database.destroy();
  }
}
