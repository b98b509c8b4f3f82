import { SECOND_MS } from '../clock.js';
import type { Config } from '../config.js';
import type { Log } from '../log.js';
import { transportOf, untilOpen, type Consumer, type Producer } from './transport.js';

/** How often a run is tried before it is set aside as `FAILED`. */
export const VERIFY_TRIES_MAX = 5;

// The run's row counts its tries. A finished job is removed, or its id could not be added again.
const JOB_OPTIONS = {
  attempts: VERIFY_TRIES_MAX,
  backoff: { type: 'exponential', delay: 200 },
  removeOnComplete: true,
  removeOnFail: true,
};

/** Tells workers the ids of rows that need them. It may lose or repeat a job: the row is the truth. */
class IdQueue {
  private readonly producer: Producer;
  private readonly consumers: Consumer[] = [];

  constructor(
    private readonly name: string,
    private readonly config: Config,
    private readonly log: Log,
  ) {
    this.producer = transportOf(config).producer(name);
    this.producer.on('error', (err: unknown) => log.warn({ err }, 'queue error'));
  }

  untilOpen(): Promise<void> {
    return untilOpen(this.producer, this.config);
  }

  /** Call it after the commit. It never fails, as the sweeper adds whatever is missed. */
  async add(ids: readonly string[]): Promise<void> {
    if (ids.length === 0) return;
    try {
      await this.producer.addBulk(
        ids.map((jobId) => ({ name: this.name, data: null, opts: { ...JOB_OPTIONS, jobId } })),
      );
    } catch (err) {
      this.log.warn({ err, queue: this.name, ids }, 'could not enqueue');
    }
  }

  /** Hands each job's id to `work`, and tries again later if that throws. */
  async consume(work: (id: string) => Promise<void>): Promise<Consumer> {
    const consumer = transportOf(this.config).consumer(
      this.name,
      async ({ id }) => {
        if (id) await work(id);
      },
      {
        concurrency: this.config.workerConcurrency,
        // Together these bound how long a killed worker holds a run up.
        lockDuration: 10 * SECOND_MS,
        stalledInterval: 5 * SECOND_MS,
      },
    );
    consumer.on('error', (err: unknown) => this.log.warn({ err }, 'queue error'));
    this.consumers.push(consumer);
    await untilOpen(consumer, this.config);
    return consumer;
  }

  async close(): Promise<void> {
    await Promise.all([this.producer, ...this.consumers].map((part) => part.close()));
  }
}

/** Runs to verify: those that are `QUEUED`. */
export class RunQueue extends IdQueue {
  constructor(config: Config, log: Log) {
    super('verify', config, log);
  }
}

/** Orbs to draw: those with no picture. */
export class OrbQueue extends IdQueue {
  constructor(config: Config, log: Log) {
    super('draw', config, log);
  }
}
