import {
  createPostgresBackend,
  createPostgresRelayBackend,
  Queue,
  Relay,
  Worker,
  type WorkerOptions,
} from 'bullmq';
import type { EventEmitter } from 'node:events';
import type { Config } from '../config.js';
import { CONNECT_TIMEOUT_MS } from '../database/data-source.js';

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

function onPostgres(connectionString: string): Transport {
  const connection = { connectionString, max: 3, connectionTimeoutMillis: CONNECT_TIMEOUT_MS };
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
