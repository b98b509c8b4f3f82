import { Refusal } from '@chaosforge/domain/refusals';
import { SECOND_MS } from '@chaosforge/platform';
import { Injectable } from '@nestjs/common';
import { Mutex, withTimeout, type MutexInterface } from 'async-mutex';

const WAIT_MS_MAX = 5 * SECOND_MS;

const BUSY = new Refusal('UNAVAILABLE', 'Your earlier requests are still under way. Try again.');

/**
 * Puts each player's requests in single file. Their lock in the database would do the same, but
 * there each that waits holds a connection, and one player whose lock is stuck could hold them all.
 */
@Injectable()
export class Turns {
  private readonly queues = new Map<string, { mutex: MutexInterface; length: number }>();

  /** Waits for the player's turn, and keeps it until `ended` resolves. */
  async take(playerId: string, ended: Promise<unknown>): Promise<void> {
    const queue = this.queues.get(playerId) ?? {
      mutex: withTimeout(new Mutex(), WAIT_MS_MAX, BUSY),
      length: 0,
    };
    this.queues.set(playerId, queue);
    queue.length += 1;
    const turn = queue.mutex.acquire();
    const leave = (): void => {
      if (--queue.length === 0) this.queues.delete(playerId);
    };
    turn.then((release) => ended.then(release)).then(leave, leave);
    await turn;
  }
}
