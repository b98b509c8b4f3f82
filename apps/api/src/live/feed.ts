import type { Refusal } from '@chaosforge/domain/refusals';
import type { Bulletin } from './bulletin.js';
import type { FeedBatch } from './live.types.js';

const DONE = { done: true, value: undefined } as const;

/**
 * One spectator's place in a run. It queues nothing: each batch is cut, when the spectator is ready
 * for it, from where the last one ended. So a feed cannot skip, repeat or reorder an action, and a
 * slow spectator holds up nobody.
 */
export class Feed implements AsyncIterableIterator<FeedBatch> {
  private sent: FeedBatch | undefined;
  private news: Bulletin | Refusal | undefined;
  private ended = false;
  private wake: (() => void) | undefined;

  constructor(
    private readonly opening: FeedBatch,
    private readonly onEnd: () => void,
  ) {}

  /** Replaces any news that the spectator has not yet taken. */
  tell(news: Bulletin | Refusal): void {
    this.news = news;
    this.wake?.();
  }

  [Symbol.asyncIterator](): this {
    return this;
  }

  async next(): Promise<IteratorResult<FeedBatch>> {
    const { sent } = this;
    if (!sent) return { value: (this.sent = this.opening) };
    while (!this.ended && (sent.status === 'PLAYING' || sent.status === 'QUEUED')) {
      const { news } = this;
      this.news = undefined;
      if (!news) {
        await new Promise<void>((resolve) => (this.wake = resolve));
      } else if (news instanceof Error) {
        await this.return();
        throw news;
      } else {
        const batch = news.since(sent.from + sent.actions.length);
        if (addsTo(sent, batch)) return { value: (this.sent = batch) };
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

function addsTo(sent: FeedBatch, { actions, status, spectators }: FeedBatch): boolean {
  return actions.length > 0 || status !== sent.status || spectators !== sent.spectators;
}
