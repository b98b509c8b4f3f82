import { Module, type DynamicModule } from '@nestjs/common';
import { DataSource } from 'typeorm';
import { Clock } from './clock.js';
import { Config } from './config.js';
import { connect, type Tables } from './database/data-source.js';
import { DatabaseClock } from './database/database-clock.js';
import { explainedToOperator } from './database/errors.js';
import { assertMigrated } from './database/migrate.js';
import { createLog, Log } from './log.js';
import { Health } from './monitoring/health.js';
import { ChangeBus } from './queue/change-bus.js';
import { OrbQueue, RunQueue } from './queue/id-queue.js';
import { openTransport } from './queue/transport.js';

/** The connections of one API or worker. */
export interface Platform {
  readonly config: Config;
  readonly clock: Clock;
  readonly log: Log;
  readonly database: DataSource;
  readonly queue: RunQueue;
  readonly orbQueue: OrbQueue;
  readonly changes: ChangeBus;
  readonly health: Health;
  close(): Promise<void>;
}

export interface Service {
  close(): Promise<void>;
}

/** A started API or worker. */
export interface RunningService extends Service {
  readonly health: Health;
}

/** Connects before Nest boots, so that a missing database is one line and not a stack of them. */
export async function openPlatform(
  config: Config,
  service: string,
  tables: Tables,
  givenClock?: Clock,
): Promise<Platform> {
  const log = createLog(config, service);
  const { poolSize, timeouts } = config;
  const database = await connect(config.databaseUrl, tables, { poolSize, timeouts, log });
  let ownClock: DatabaseClock | undefined;
  let clock: Clock;
  try {
    await assertMigrated(database);
    clock = givenClock ?? (ownClock = await DatabaseClock.open(database));
  } catch (error) {
    await database.destroy();
    throw explainedToOperator(error);
  }

  const health = new Health(service, database, tables, clock);
  const transport = openTransport(config, log);
  const changes = new ChangeBus(transport, { subscribes: service === 'api' });
  const queue = new RunQueue(transport);
  const orbQueue = new OrbQueue(transport);
  await changes.untilOpen();
  const close = async (): Promise<void> => {
    ownClock?.close();
    await Promise.all([changes, queue, orbQueue].map((part) => part.close()));
    transport.destroy();
    await database.destroy();
  };
  return { config, clock, log, database, queue, orbQueue, changes, health, close };
}

/** Makes each part of the platform injectable everywhere. Whoever opened the platform closes it. */
@Module({})
export class PlatformModule {
  static of(platform: Platform): DynamicModule {
    const providers = [
      { provide: Config, useValue: platform.config },
      { provide: Clock, useValue: platform.clock },
      { provide: Log, useValue: platform.log },
      { provide: DataSource, useValue: platform.database },
      { provide: RunQueue, useValue: platform.queue },
      { provide: OrbQueue, useValue: platform.orbQueue },
      { provide: ChangeBus, useValue: platform.changes },
      { provide: Health, useValue: platform.health },
    ];
    return { module: PlatformModule, global: true, providers, exports: providers };
  }
}
