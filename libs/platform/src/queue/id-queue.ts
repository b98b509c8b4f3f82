import type { Service } from '../platform.js';
import { MINUTE_MS, SECOND_MS } from '../clock.js';
import { endsWithin } from '../deadline.js';
import { watchdog } from '../monitoring/watchdog.js';
import { Outbox } from './outbox.js';
import { POLLED, type Handler } from './polling-worker.js';
import { QUEUE_WAIT_MS_MAX, Reopening } from './reopening.js';
import type { Producer, Transport } from './transport.js';

// A job that ends is removed, or its id could not be added again. One that fails is not delayed
// for another attempt, which would go by its worker's own clock: the sweeper adds it again.
const JOB_OPTIONS = { removeOnComplete: true, removeOnFail: true };

const CONSUMER_OPTIONS = {
  // Together these bound how long a killed worker holds a job up.
  lockDuration: 10 * SECOND_MS,
  stalledInterval: 5 * SECOND_MS,
  // A job that is dropped and added again would no longer be known as interrupted.
  maxStalledCount: 100,
  runRetryDelay: SECOND_MS,
};

/** An idle consumer asks for a job every five seconds, and a job is a few bounded statements. */
const PROGRESS_MS_MAX = 2 * MINUTE_MS;
const FINISHING_MS_MAX = 10 * SECOND_MS;

export interface IdJob {
  id: string;
  /** A worker took it before, and died or fell silent. */
  interrupted: boolean;
}

/**
 * Tells workers the ids of rows that need work. A job may be lost or repeated, since the row itself
 * says whether the work is still to be done.
 */
class IdQueue {
  private readonly producer: Reopening<Producer>;
  private readonly outbox: Outbox<string>;

  constructor(
    private readonly name: string,
    private readonly transport: Transport,
  ) {
    const { report } = transport;
    this.producer = new Reopening(() => transport.producer(name), report);
    const send = async (jobIds: string[]): Promise<void> => {
      const jobs = jobIds.map((jobId) => ({ name, data: null, opts: { ...JOB_OPTIONS, jobId } }));
      await (await this.producer.opened).addBulk(jobs);
    };
    this.outbox = new Outbox({ send, report, overflow: [] });
  }

  /**
   * Call it after the commit. It neither waits nor fails, as the sweeper adds whatever is missed.
   * The queue ignores an id that it holds already, unless it comes in another `round`.
   */
  add(ids: readonly string[], round?: number): void {
    this.outbox.put(round === undefined ? ids : ids.map((id) => `${id}_${round}`));
  }

  /** Hands each job to `work`. Closing the result waits for the jobs under way. */
  async consume(concurrency: number, work: (job: IdJob) => Promise<void>): Promise<Service> {
    const { name, transport } = this;
    const underWay = new Set<Promise<void>>();
    const polling = watchdog.watch(`The consumer of the queue "${name}"`, PROGRESS_MS_MAX);
    const handle: Handler = async ({ id: jobId = '', stalledCounter }) => {
      const id = jobId.replace(/_\d+$/, '');
      const working = watchdog.during(`A job of the queue "${name}"`, PROGRESS_MS_MAX, () =>
        work({ id, interrupted: stalledCounter > 0 }),
      );
      underWay.add(working);
      await working.finally(() => {
        underWay.delete(working);
        polling.progress();
      });
    };
    const make = (): ReturnType<Transport['consumer']> => {
      const worker = transport.consumer(name, handle, { ...CONSUMER_OPTIONS, concurrency });
      // One that cannot reach the datastore is still trying, and a restart would not help it.
      for (const event of [POLLED, 'error']) worker.on(event, () => polling.progress());
      return worker;
    };
    const consumer = new Reopening(make, transport.report);
    await endsWithin(QUEUE_WAIT_MS_MAX, consumer.opened);
    return {
      async close() {
        polling.end();
        await Promise.all([
          consumer.close(),
          endsWithin(FINISHING_MS_MAX, Promise.allSettled(underWay)),
        ]);
      },
    };
  }

  async close(): Promise<void> {
    await this.outbox.close();
    await this.producer.close();
  }
}

/** Runs to verify: those that are `QUEUED`. */
export class RunQueue extends IdQueue {
  constructor(transport: Transport) {
    super('verify', transport);
  }
}

/** Orbs to draw: those with no picture. */
export class OrbQueue extends IdQueue {
  constructor(transport: Transport) {
    super('draw', transport);
  }
}
