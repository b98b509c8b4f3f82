import type { Refusal } from '@chaosforge/domain/refusals';
import type { RunSnapshot } from './run-snapshot.js';
import type { FeedBatch } from './live.types.js';

const DONE = { done: true, value: undefined } as const;

/**
 * One spectator's place in a run. It queues nothing: each batch is made, when the spectator is ready
 * for it, from where the last one ended. So a feed cannot skip, repeat or reorder an action, and a
 * slow spectator holds up nobody.
 */
export class Feed implements AsyncIterableIterator<FeedBatch> {
  private sent: FeedBatch | undefined;
  private update: RunSnapshot | Refusal | undefined;
  private ended = false;
  private wake: (() => void) | undefined;

  constructor(
    private readonly firstBatch: FeedBatch,
    private readonly onEnd: () => void,
  ) {}

  /** Replaces any update that the spectator has not yet taken. */
  push(update: RunSnapshot | Refusal): void {
    this.update = update;
    this.wake?.();
  }

  [Symbol.asyncIterator](): this {
    return this;
  }

  async next(): Promise<IteratorResult<FeedBatch>> {
    const { sent } = this;
    if (!sent) return { value: (this.sent = this.firstBatch) };
    while (!this.ended && (sent.status === 'PLAYING' || sent.status === 'QUEUED')) {
      const { update } = this;
      this.update = undefined;
      if (!update) {
        await new Promise<void>((resolve) => (this.wake = resolve));
      } else if (update instanceof Error) {
        await this.return();
        throw update;
      } else {
        const batch = update.since(sent.from + sent.actions.length);
        if (hasChanges(sent, batch)) return { value: (this.sent = batch) };
      }
    }
    return this.return();
  }

  return(): Promise<typeof DONE> {
    if (!this.ended) this.onEnd();
    this.ended = true;
    this.wake?.();
    return Promise.resolve(DONE);
  }
}

function hasChanges(sent: FeedBatch, { actions, status, spectators }: FeedBatch): boolean {
  return actions.length > 0 || status !== sent.status || spectators !== sent.spectators;
}
