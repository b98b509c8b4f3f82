import {
  Config,
  isDatabaseFault,
  Log,
  RunQueue,
  type IdJob,
  type Service,
} from '@chaosforge/platform';
import type { RunWithLog } from '@chaosforge/domain/runs';
import { Settlement, type Verdict } from '@chaosforge/domain/settlement';
import { verifyRun } from '@chaosforge/replay';
import { Injectable, type OnModuleInit, type OnModuleDestroy } from '@nestjs/common';

/** How many tries may fail by a run's own fault before it is `FAILED`. */
export const VERIFY_TRIES_MAX = 5;

/**
 * Takes queued runs, plays each again from its secret and its log, and settles it. A run that
 * gets no verdict stays `QUEUED`, and the sweeper brings it back. Only its own faults count against it.
 */
@Injectable()
export class Verifier implements OnModuleInit, OnModuleDestroy {
  private consumer?: Service;

  constructor(
    private readonly config: Config,
    private readonly queue: RunQueue,
    private readonly settlement: Settlement,
    private readonly log: Log,
  ) {}

  async onModuleInit(): Promise<void> {
    this.consumer = await this.queue.consume(this.config.workerConcurrency, (job) =>
      this.verify(job).catch((err: unknown) =>
        this.log.warn({ err, runId: job.id }, 'verification postponed'),
      ),
    );
  }

  async onModuleDestroy(): Promise<void> {
    await this.consumer?.close();
  }

  private async verify({ id: runId, interrupted }: IdJob): Promise<void> {
    const began = performance.now();
    const run = await this.settlement.queuedRun(runId);
    if (!run) return;
    if (run.tries >= VERIFY_TRIES_MAX) return this.settlement.fail(run);
    try {
      const verdict = interrupted || run.tries > 0 ? await this.playAsCountedTry(run) : play(run);
      await this.settlement.settle(run, verdict);
      this.log.debug({ runId, tookMs: performance.now() - began }, 'run judged');
    } catch (err) {
      if (isDatabaseFault(err)) throw err;
      const tries = await this.settlement.countTry(runId, 1);
      this.log.error({ err, runId, tries }, 'verification crashed');
      if (tries >= VERIFY_TRIES_MAX) await this.settlement.fail(run);
    }
  }

  /**
   * This run may have crashed its last worker, and a crashed process cannot count a failed try. So
   * the try is counted before the engine plays, and taken back if the process survives.
   */
  private async playAsCountedTry(run: RunWithLog): Promise<Verdict> {
    await this.settlement.countTry(run.id, 1);
    try {
      return play(run);
    } finally {
      await this.settlement.countTry(run.id, -1);
    }
  }
}

function play({ ticket, secret, commonSecret, actions, abandoned, claim }: RunWithLog): Verdict {
  return verifyRun({ ticket, secret, commonSecret, actions, abandoned, claim });
}
