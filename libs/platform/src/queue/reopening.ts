import type { EventEmitter } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { SECOND_MS } from '../clock.js';
import { endsWithin } from '../deadline.js';

export type QueueClient = Pick<EventEmitter, 'on'> & {
  waitUntilReady(): Promise<unknown>;
  close(): Promise<void>;
};

const RETRY_MS = SECOND_MS;

/** How long a start or a stop waits for the queue, which the game can do without for a while. */
export const QUEUE_WAIT_MS_MAX = 2 * SECOND_MS;

/**
 * A BullMQ queue, worker or relay, made afresh until it opens. Once open, it reconnects by itself,
 * but one whose first command fails never recovers.
 */
export class Reopening<Client extends QueueClient> {
  /** It never fails, and stays pending for as long as the datastore is away. */
  readonly opened: Promise<Client>;
  private client: Client | undefined;
  private closed = false;

  constructor(
    make: () => Client,
    report: (error: unknown) => void,
    setUp: (client: Client) => Promise<unknown> = () => Promise.resolve(),
  ) {
    const attempt = async (resolve: (client: Client) => void): Promise<void> => {
      while (!this.closed) {
        const client = (this.client = make());
        client.on('error', (error) => this.closed || report(error));
        try {
          await client.waitUntilReady();
          await setUp(client);
          resolve(client);
          return;
        } catch (error) {
          if (this.client === client) report(error);
          await endsWithin(QUEUE_WAIT_MS_MAX, client.close());
          await sleep(RETRY_MS, undefined, { ref: false });
        }
      }
    };
    this.opened = new Promise((resolve) => void attempt(resolve));
  }

  /** Whatever is still open when this gives up ends with the transport. */
  async close(): Promise<void> {
    const { client } = this;
    [this.closed, this.client] = [true, undefined];
    if (client) await endsWithin(QUEUE_WAIT_MS_MAX, client.close());
  }
}
