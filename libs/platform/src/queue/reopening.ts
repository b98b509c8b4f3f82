import type { EventEmitter } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { SECOND_MS } from '../clock.js';
import { endsWithin } from '../deadline.js';

export type QueuePart = Pick<EventEmitter, 'on'> & {
  waitUntilReady(): Promise<unknown>;
  close(): Promise<void>;
};

const RETRY_MS = SECOND_MS;

/** How long a start or a stop waits for the queue, which the game can do without for a while. */
export const QUEUE_WAIT_MS_MAX = 2 * SECOND_MS;

/**
 * One of BullMQ's parts, made afresh until it opens. Once open a part outlives its connections,
 * but one whose first command fails stays dead.
 */
export class Reopening<Part extends QueuePart> {
  /** It never fails, and stays pending for as long as the datastore is away. */
  readonly opened: Promise<Part>;
  private part: Part | undefined;
  private closed = false;

  constructor(
    make: () => Part,
    report: (error: unknown) => void,
    setUp: (part: Part) => Promise<unknown> = () => Promise.resolve(),
  ) {
    const attempt = async (resolve: (part: Part) => void): Promise<void> => {
      while (!this.closed) {
        const part = (this.part = make());
        part.on('error', (error) => this.closed || report(error));
        try {
          await part.waitUntilReady();
          await setUp(part);
          resolve(part);
          return;
        } catch (error) {
          if (this.part === part) report(error);
          await endsWithin(QUEUE_WAIT_MS_MAX, part.close());
          await sleep(RETRY_MS, undefined, { ref: false });
        }
      }
    };
    this.opened = new Promise((resolve) => void attempt(resolve));
  }

  /** Whatever is still open when this gives up ends with the transport. */
  async close(): Promise<void> {
    const { part } = this;
    [this.closed, this.part] = [true, undefined];
    if (part) await endsWithin(QUEUE_WAIT_MS_MAX, part.close());
  }
}
