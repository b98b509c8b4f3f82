import type { DynamicModule } from '@nestjs/common';
import { Module } from '@nestjs/common';
import { DataSource } from 'typeorm';
import { Clock } from './clock.js';
import { Config } from './config.js';
import { connect } from './database/data-source.js';
import { assertMigrated } from './database/migrate.js';
import { createLog, Log } from './log.js';
import { Health } from './monitoring/health.js';
import { Changes } from './queue/changes.js';
import { OrbQueue, RunQueue } from './queue/run-queue.js';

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
  clock = new Clock(),
): Promise<Backend> {
  const log = createLog(config, service);
  const database = await connect(config.databaseUrl, { poolSize: config.poolSize, log });
  const opened: Service[] = [];
  const close = async (): Promise<void> => {
    await Promise.allSettled(opened.map((part) => part.close()));
    await database.destroy();
  };
  try {
    await assertMigrated(database);
    const changes = await Changes.open(config, log);
    const queue = new RunQueue(config, log);
    const orbQueue = new OrbQueue(config, log);
    opened.push(changes, queue, orbQueue);
    await Promise.all([queue.untilOpen(), orbQueue.untilOpen()]);
    const health = new Health(service, database, clock);
    return { config, clock, log, database, queue, orbQueue, changes, health, close };
  } catch (error) {
    await close();
    throw error;
  }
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
