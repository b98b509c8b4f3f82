import type { DynamicModule } from '@nestjs/common';
import { Module } from '@nestjs/common';
import { DataSource } from 'typeorm';
import { Clock } from './clock.js';
import { Config } from './config.js';
import { connect } from './database/data-source.js';
import { DatabaseClock } from './database/database-clock.js';
import { explainedToOperator } from './database/errors.js';
import { assertMigrated } from './database/migrate.js';
import { createLog, Log } from './log.js';
import { Health } from './monitoring/health.js';
import { Changes } from './queue/changes.js';
import { OrbQueue, RunQueue } from './queue/run-queue.js';
import { openTransport } from './queue/transport.js';

/** The connections of one API or worker. */
export interface Backend {
  readonly config: Config;
  readonly clock: Clock;
  readonly log: Log;
  readonly database: DataSource;
  readonly queue: RunQueue;
  readonly orbQueue: OrbQueue;
  readonly changes: Changes;
  readonly health: Health;
  close(): Promise<void>;
}

export interface Service {
  close(): Promise<void>;
}

/** A started API or worker. */
export interface Part extends Service {
  readonly health: Health;
}

/** Connects before Nest boots, so that a missing database is one line and not a stack of them. */
export async function openBackend(
  config: Config,
  service: string,
  givenClock?: Clock,
): Promise<Backend> {
  const log = createLog(config, service);
  const { poolSize, timeouts } = config;
  const database = await connect(config.databaseUrl, { poolSize, timeouts, log });
  let ownClock: DatabaseClock | undefined;
  let clock: Clock;
  try {
    await assertMigrated(database);
    clock = givenClock ?? (ownClock = await DatabaseClock.open(database));
  } catch (error) {
    await database.destroy();
    throw explainedToOperator(error);
  }

  const health = new Health(service, database, clock);
  const transport = openTransport(config, log);
  const changes = new Changes(transport, { hears: service === 'api' });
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

/** Makes each part of a backend injectable everywhere. Whoever opened the backend closes it. */
@Module({})
export class BackendModule {
  static of(backend: Backend): DynamicModule {
    const providers = [
      { provide: Config, useValue: backend.config },
      { provide: Clock, useValue: backend.clock },
      { provide: Log, useValue: backend.log },
      { provide: DataSource, useValue: backend.database },
      { provide: RunQueue, useValue: backend.queue },
      { provide: OrbQueue, useValue: backend.orbQueue },
      { provide: Changes, useValue: backend.changes },
      { provide: Health, useValue: backend.health },
    ];
    return { module: BackendModule, global: true, providers, exports: providers };
  }
}
