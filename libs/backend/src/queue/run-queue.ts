import { SECOND_MS } from '../clock.js';
import type { Config } from '../config.js';
import type { Log } from '../log.js';
import { transportOf, type Consumer, type Producer } from './transport.js';

const QUEUE = 'verify';

/** How often a run is tried before it is set aside as `FAILED`. */
export const VERIFY_TRIES_MAX = 5;

// The run's row counts its tries. A finished job is removed, or its id could not be added again.
const JOB_OPTIONS = {
  attempts: VERIFY_TRIES_MAX,
  backoff: { type: 'exponential', delay: 200 },
  removeOnComplete: true,
  removeOnFail: true,
};

/** Tells workers which runs to verify. It may lose or repeat a job: the `QUEUED` row is the truth. */
export class RunQueue {
  private readonly producer: Producer;

  constructor(
    private readonly config: Config,
    private readonly log: Log,
  ) {
    this.producer = transportOf(config).producer(QUEUE);
    this.producer.on('error', (err: unknown) => log.warn({ err }, 'queue error'));
  }

  /** Call it after the commit. It never fails, as the sweeper adds whatever is missed. */
  async add(runIds: readonly string[]): Promise<void> {
    if (runIds.length === 0) return;
    try {
      await this.producer.addBulk(
        runIds.map((jobId) => ({ name: QUEUE, data: null, opts: { ...JOB_OPTIONS, jobId } })),
      );
    } catch (err) {
      this.log.warn({ err, runIds }, 'could not enqueue');
    }
  }

  /** Hands each job's run id to `verify`, and tries again later if that throws. */
  consume(verify: (runId: string) => Promise<void>): Consumer {
    const consumer = transportOf(this.config).consumer(
      QUEUE,
      async ({ id }) => {
        if (id) await verify(id);
      },
      {
        concurrency: this.config.workerConcurrency,
        // Together these bound how long a killed worker holds a run up.
        lockDuration: 10 * SECOND_MS,
        stalledInterval: 5 * SECOND_MS,
      },
    );
    consumer.on('error', (err: unknown) => this.log.warn({ err }, 'queue error'));
    return consumer;
  }

  close(): Promise<void> {
    return this.producer.close();
  }
}
