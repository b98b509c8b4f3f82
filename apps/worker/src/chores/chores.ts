import { setTimeout as sleep } from 'node:timers/promises';
import {
  BulkJobs,
  Config,
  FOLD_INTERVAL_MS,
  foldDeltas,
  Log,
  metrics,
  MINUTE_MS,
} from '@chaosforge/backend';
import { Injectable, type OnApplicationBootstrap, type OnModuleDestroy } from '@nestjs/common';
import { DataSource } from 'typeorm';
import { Sweeper } from './sweeper.js';

type Chore = () => Promise<void>;

const GUESTS_INTERVAL_MS = 10 * MINUTE_MS;

/**
 * Repeats the worker's chores on timers of its own. They are not jobs, since one of them is to
 * refill a queue that has lost its jobs.
 */
@Injectable()
export class Chores implements OnApplicationBootstrap, OnModuleDestroy {
  private readonly stopping = new AbortController();
  private rounds: Promise<void>[] = [];

  constructor(
    private readonly config: Config,
    private readonly database: DataSource,
    private readonly sweeper: Sweeper,
    private readonly bulkJobs: BulkJobs,
    private readonly log: Log,
  ) {}

  onApplicationBootstrap(): void {
    const { sweeper } = this;
    this.rounds = [
      this.repeat(this.config.sweepIntervalMs, {
        expireRuns: () => sweeper.expireRuns(),
        enqueueWaitingRuns: () => sweeper.enqueueWaitingRuns(),
        enqueueUndrawnOrbs: () => sweeper.enqueueUndrawnOrbs(),
        publishDailies: () => sweeper.publishDailies(),
      }),
      // These can be slow on a large board, and must not hold up the runs above.
      this.repeat(this.config.sweepIntervalMs, {
        closePeriods: () => sweeper.closePeriods(),
        restoreRecords: () => sweeper.restoreRecords(),
        forgetRateLimits: () => sweeper.forgetRateLimits(),
      }),
      this.repeat(this.config.sweepIntervalMs, { doBulkJobs: () => this.doBulkJobs() }),
      this.repeat(GUESTS_INTERVAL_MS, { forgetGuests: () => sweeper.forgetGuests() }),
      this.repeat(FOLD_INTERVAL_MS, { foldDeltas: () => foldDeltas(this.database) }),
    ];
  }

  async onModuleDestroy(): Promise<void> {
    this.stopping.abort();
    await Promise.all(this.rounds);
  }

  private async doBulkJobs(): Promise<void> {
    let more = true;
    while (more && !this.stopping.signal.aborted) more = await this.bulkJobs.advance();
  }

  private async repeat(intervalMs: number, chores: Record<string, Chore>): Promise<void> {
    const { signal } = this.stopping;
    while (!signal.aborted) {
      let pauseMs = intervalMs;
      for (const [chore, perform] of Object.entries(chores)) {
        await perform().catch((err: unknown) => {
          this.log.warn({ err, chore }, 'chore failed');
          metrics.choreFailures.inc({ chore });
          // While the database is away, the quickest round would flood the log.
          pauseMs = Math.max(intervalMs, this.config.sweepIntervalMs);
        });
      }
      await sleep(pauseMs, undefined, { signal }).catch(() => undefined);
    }
  }
}
