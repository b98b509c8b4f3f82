import { setImmediate as nextTurn, setTimeout as sleep } from 'node:timers/promises';
import { SECOND_MS } from '../clock.js';
import { endsWithin } from '../deadline.js';
import { QUEUE_WAIT_MS_MAX } from './reopening.js';

const BATCH_MAX = 1_000;
const WAITING_MAX = 20_000;
const RETRY_MS = SECOND_MS;

interface OutboxOptions<Item> {
  send(batch: Item[]): Promise<unknown>;
  report(error: unknown): void;
  /** What to send in place of all that waits, once that has become too much to keep. */
  overflow: readonly Item[];
}

/**
 * Sends in the background, so that no request waits for the queue. One batch is in flight at a
 * time, so under load each carries many items, and in an outage nothing piles up but a bounded set.
 */
export class Outbox<Item> {
  private waiting = new Set<Item>();
  private sending: Promise<void> | undefined;
  private closed = false;

  constructor(private readonly options: OutboxOptions<Item>) {}

  put(items: readonly Item[]): void {
    for (const item of items) this.waiting.add(item);
    if (this.waiting.size > WAITING_MAX) this.waiting = new Set(this.options.overflow);
    if (this.waiting.size > 0 && !this.closed) this.sending ??= this.sendAll();
  }

  /** Waits briefly for the unsent items to be sent. */
  async close(): Promise<void> {
    if (this.sending) await endsWithin(QUEUE_WAIT_MS_MAX, this.sending);
    this.closed = true;
  }

  private async sendAll(): Promise<void> {
    // What follows from one commit travels together, so nobody hears of a verdict before its boards.
    await nextTurn();
    do {
      const batch = [...this.waiting].slice(0, BATCH_MAX);
      for (const item of batch) this.waiting.delete(item);
      await this.options.send(batch).catch(async (error: unknown) => {
        if (this.closed) return;
        this.options.report(error);
        this.put(batch);
        await sleep(RETRY_MS, undefined, { ref: false });
      });
    } while (this.waiting.size > 0 && !this.closed);
    this.sending = undefined;
  }
}
