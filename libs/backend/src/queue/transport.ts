import {
  createPostgresBackend,
  createPostgresRelayBackend,
  Queue,
  Relay,
  Worker,
  type WorkerOptions,
} from 'bullmq';
import type { EventEmitter } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Config } from '../config.js';
import { PooledClient } from '../database/clients.js';
import { CONNECT_TIMEOUT_MS } from '../database/data-source.js';
import { NotYetError } from '../setup-error.js';

type Closable = Pick<EventEmitter, 'on'> & {
  waitUntilReady(): Promise<unknown>;
  close(): Promise<void>;
};

export type Producer = Closable & {
  addBulk(jobs: Parameters<Queue<null>['addBulk']>[0]): Promise<unknown>;
};
export type Consumer = Closable;
export type PubSub = Closable & Pick<Relay, 'nodeId' | 'publish' | 'subscribe'>;

type Handler = (job: { id?: string }) => Promise<void>;
type ConsumerOptions = Omit<WorkerOptions, 'connection'>;

/** BullMQ's parts on one datastore. No other file knows which. */
export interface Transport {
  producer(queue: string): Producer;
  consumer(queue: string, handler: Handler, options: ConsumerOptions): Consumer;
  pubSub(): PubSub;
}

export function transportOf(config: Config): Transport {
  return config.redisUrl ? onRedis(config.redisUrl) : onPostgres(config.databaseUrl);
}

/**
 * On PostgreSQL, BullMQ tries a part's first connection only once. So a process must not start
 * without it, or that part would stay dead for as long as the process lives.
 */
export async function untilOpen(part: Closable, { redisUrl }: Config): Promise<void> {
  const timeout = sleep(CONNECT_TIMEOUT_MS, 'late', { ref: false });
  let cause: unknown;
  try {
    if ((await Promise.race([part.waitUntilReady(), timeout])) !== 'late') return;
  } catch (error) {
    cause = error;
  }
  await part.close().catch(() => undefined);
  throw new NotYetError(
    redisUrl
      ? 'Cannot reach Redis at REDIS_URL.'
      : 'Cannot open the queue in the database: run `chaosforge migrate`.',
    { cause },
  );
}

function onPostgres(connectionString: string): Transport {
  const connection = {
    connectionString,
    max: 3,
    connectionTimeoutMillis: CONNECT_TIMEOUT_MS,
    Client: PooledClient,
  };
  return {
    producer: (queue) => new Queue(queue, { connection }, createPostgresBackend),
    consumer: (queue, handler, options) =>
      new Worker(queue, handler, { ...options, connection }, createPostgresBackend),
    pubSub: () => new Relay({ connection, backend: createPostgresRelayBackend }),
  };
}

function onRedis(url: string): Transport {
  // A producer fails at once while Redis is away, as the sweeper makes up for it. The others wait.
  const impatient = { url, enableOfflineQueue: false };
  const patient = { url, maxRetriesPerRequest: null };
  return {
    producer: (queue) => new Queue(queue, { connection: impatient }),
    consumer: (queue, handler, options) =>
      new Worker(queue, handler, { ...options, connection: patient }),
    pubSub: () => new Relay({ connection: patient }),
  };
}
