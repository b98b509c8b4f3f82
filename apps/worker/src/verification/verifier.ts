import {
  Config,
  isDatabaseFault,
  Log,
  RunQueue,
  type IdJob,
  type Service,
} from '@chaosforge/platform';
import { countTry, queuedRun, VERIFY_TRIES_MAX, type RunWithLog } from '@chaosforge/domain/runs';
import { verifyRun } from '@chaosforge/replay';
import { Injectable, type OnModuleInit, type OnModuleDestroy } from '@nestjs/common';
import { DataSource } from 'typeorm';
import { Settlement } from './settlement.js';

type Verdict = ReturnType<typeof verifyRun>;

/**
 * Takes queued runs, plays each again from its secret and its log, and hands on the verdict. A run
 * that gets none stays `QUEUED`, and the sweeper brings it back. Only its own faults count against it.
 */
@Injectable()
export class Verifier implements OnModuleInit, OnModuleDestroy {
  private consumer?: Service;

  constructor(
    private readonly config: Config,
    private readonly database: DataSource,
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
    const run = await queuedRun(this.database.manager, runId);
    if (!run) return;
    if (run.tries >= VERIFY_TRIES_MAX) return this.settlement.setAside(run);
    try {
      const verdict = interrupted || run.tries > 0 ? await this.playWarily(run) : play(run);
      await this.settle(run, verdict);
      this.log.debug({ runId, tookMs: performance.now() - began }, 'run judged');
    } catch (err) {
      if (isDatabaseFault(err)) throw err;
      const tries = await countTry(this.database, runId, 1);
      this.log.error({ err, runId, tries }, 'verification crashed');
      if (tries >= VERIFY_TRIES_MAX) await this.settlement.setAside(run);
    }
  }

  /**
   * This run may be what took its last worker down, and a dead process counts nothing. So the try
   * is counted while the engine plays, and taken back once the process is seen to have lived.
   */
  private async playWarily(run: RunWithLog): Promise<Verdict> {
    await countTry(this.database, run.id, 1);
    try {
      return play(run);
    } finally {
      await countTry(this.database, run.id, -1);
    }
  }

  private settle(run: RunWithLog, verdict: Verdict): Promise<void> {
    if (verdict.ok) return this.settlement.accept(run, verdict);
    const { code, actionIndex, message } = verdict;
    return this.settlement.reject(run, { code, actionIndex, message });
  }
}

function play({ ticket, secret, actions, abandoned, claim }: RunWithLog): Verdict {
  return verifyRun({ ticket, secret, actions, abandoned, claim: claim ?? undefined });
}
