import {
  beginTry,
  Log,
  RunQueue,
  VERIFY_TRIES_MAX,
  type RunWithLog,
  type Service,
} from '@chaosforge/backend';
import { verifyRun } from '@chaosforge/replay';
import { Injectable, type OnModuleInit, type OnModuleDestroy } from '@nestjs/common';
import { DataSource } from 'typeorm';
import { Settlement } from './settlement.js';

/** Takes queued runs, plays each again from its secret and its log, and hands on the verdict. */
@Injectable()
export class Verifier implements OnModuleInit, OnModuleDestroy {
  private consumer?: Service;

  constructor(
    private readonly database: DataSource,
    private readonly queue: RunQueue,
    private readonly settlement: Settlement,
    private readonly log: Log,
  ) {}

  async onModuleInit(): Promise<void> {
    this.consumer = await this.queue.consume((runId) => this.verify(runId));
  }

  async onModuleDestroy(): Promise<void> {
    await this.consumer?.close();
  }

  private async verify(runId: string): Promise<void> {
    const began = performance.now();
    const run = await beginTry(this.database.manager, runId);
    if (!run) return;
    // Only tries that took the whole process down can leave the count this high.
    if (run.tries > VERIFY_TRIES_MAX) return this.settlement.setAside(run);
    try {
      await this.judge(run);
      this.log.debug({ runId, tookMs: performance.now() - began }, 'run judged');
    } catch (err) {
      this.log.error({ err, runId, tries: run.tries }, 'verification crashed');
      if (run.tries < VERIFY_TRIES_MAX) throw err;
      await this.settlement.setAside(run);
    }
  }

  private judge(run: RunWithLog): Promise<void> {
    const { ticket, secret, actions, abandoned } = run;
    const verdict = verifyRun({
      ticket,
      secret,
      actions,
      abandoned,
      claim: run.claim ?? undefined,
    });
    if (verdict.ok) return this.settlement.accept(run, verdict);
    const { code, actionIndex, message } = verdict;
    return this.settlement.reject(run, { code, actionIndex, message });
  }
}
