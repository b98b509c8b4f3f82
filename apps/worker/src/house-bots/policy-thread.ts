import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import type { BotView } from '@chaosforge/domain/races';
import type { Action } from '@chaosforge/engine';
import { MINUTE_MS, SECOND_MS } from '@chaosforge/platform';

/** By way of the package's root, so that tests of the source find the built thread too. */
const THREAD = new URL('../../dist/house-bots/thread.js', import.meta.url);

const CHOICE_MS_MAX = 20 * SECOND_MS;
/** A thread holds its own copy of the rules, so an idle one is ended. */
const IDLE_MS_MAX = 5 * MINUTE_MS;

/** Runs policies off the main thread, one choice at a time. It starts when it is first needed. */
export class PolicyThread {
  private thread?: Worker;
  private idle?: NodeJS.Timeout;

  async choose(view: BotView): Promise<readonly Action[]> {
    clearTimeout(this.idle);
    const thread = (this.thread ??= new Worker(THREAD, { execArgv: [] }));
    try {
      thread.postMessage(view);
      const [batch] = (await once(thread, 'message', {
        signal: AbortSignal.timeout(CHOICE_MS_MAX),
      })) as [Action[]];
      this.idle = setTimeout(() => void this.close(), IDLE_MS_MAX).unref();
      return batch;
    } catch (error) {
      await this.close();
      throw error;
    }
  }

  async close(): Promise<void> {
    const { thread } = this;
    clearTimeout(this.idle);
    this.thread = undefined;
    await thread?.terminate();
  }
}
