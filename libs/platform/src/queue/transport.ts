import {
  createPostgresBackend,
  createPostgresRelayBackend,
  DEFAULT_SCHEMA,
  Queue,
  Relay,
  type WorkerOptions,
} from 'bullmq';
import { Redis, type RedisOptions } from 'ioredis';
import { SECOND_MS } from '../clock.js';
import type { Config } from '../config.js';
import { Pool } from '../database/pool.js';
import { throttledWarner, type Log } from '../log.js';
import { PollingWorker, type Handler } from './polling-worker.js';
import type { QueueClient } from './reopening.js';

export type Producer = QueueClient & {
  addBulk(jobs: Parameters<Queue<null>['addBulk']>[0]): Promise<unknown>;
};
export type PubSub = QueueClient & Pick<Relay, 'nodeId' | 'publish' | 'subscribe'>;

type ConsumerOptions = Omit<WorkerOptions, 'connection'>;

/** BullMQ's clients and their shared connections. No other file knows if that is Redis or PostgreSQL. */
export interface Transport {
  producer(queue: string): Producer;
  consumer(queue: string, handler: Handler, options: ConsumerOptions): QueueClient;
  pubSub(): PubSub;
  /** Logs an error in reaching the datastore. */
  readonly report: (error: unknown) => void;
  /** Ends every connection, without waiting for anything. */
  destroy(): void;
}

/** A worker's two consumers and its pub/sub hold one each to listen on, and all share the rest. */
const QUEUE_CONNECTIONS_MAX = 7;

/** Twice as long as BullMQ's commands block for. */
const REDIS_SILENCE_MS_MAX = 10 * SECOND_MS;

export function openTransport(config: Config, log: Log): Transport {
  return config.redisUrl
    ? onRedis(config.redisUrl, throttledWarner(log, 'cannot use Redis at REDIS_URL'))
    : onPostgres(config, throttledWarner(log, 'cannot use the queue in the database'));
}

// Given a URL, BullMQ would name its schema in a start-up option, which a pooler refuses and the
// URL's own `options` replace.
function onPostgres({ databaseUrl, timeouts }: Config, report: Transport['report']): Transport {
  const connection = new Pool({
    connectionString: databaseUrl,
    max: QUEUE_CONNECTIONS_MAX,
    timeouts,
    schema: DEFAULT_SCHEMA,
  });
  // Each client adds a listener, and none takes it away.
  connection.setMaxListeners(0).on('error', report);
  return {
    producer: (queue) => new Queue(queue, { connection }, createPostgresBackend),
    consumer: (queue, handler, options) =>
      new PollingWorker(queue, handler, { ...options, connection }, createPostgresBackend),
    pubSub: () => new Relay({ connection, backend: createPostgresRelayBackend }),
    report,
    destroy: () => connection.destroy(),
  };
}

function onRedis(url: string, report: Transport['report']): Transport {
  const connections = new Set<Redis>();
  // BullMQ makes a copy for each client that blocks, and those must end with the rest.
  const tracked = (client: Redis): Redis => {
    const duplicate = client.duplicate.bind(client);
    const copy = (options?: RedisOptions): Redis =>
      tracked(duplicate<Pick<RedisOptions, 'connectionName'>>(options));
    connections.add(Object.assign(client, { duplicate: copy }));
    return client.on('error', report);
  };
  // A command outlives its connection and is sent again on the next. No request waits for one.
  const connection = tracked(
    new Redis(url, {
      maxRetriesPerRequest: null,
      socketTimeout: REDIS_SILENCE_MS_MAX,
      connectTimeout: REDIS_SILENCE_MS_MAX,
      disconnectTimeout: SECOND_MS / 2,
      retryStrategy: (tries) => Math.min(100 * tries, SECOND_MS),
    }),
  );
  return {
    producer: (queue) => new Queue(queue, { connection }),
    consumer: (queue, handler, options) =>
      new PollingWorker(queue, handler, { ...options, connection }),
    pubSub: () => new Relay({ connection }),
    report,
    destroy: () => connections.forEach((client) => client.disconnect()),
  };
}
