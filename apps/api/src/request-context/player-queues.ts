import { Refusal } from '@chaosforge/domain/refusals';
import { SECOND_MS } from '@chaosforge/platform';
import { Injectable } from '@nestjs/common';
import { Mutex, withTimeout, type MutexInterface } from 'async-mutex';

const WAIT_MS_MAX = 5 * SECOND_MS;

const BUSY = new Refusal('UNAVAILABLE', 'Your earlier requests are still under way. Try again.');

/**
 * Runs each player's requests one at a time. The player's row lock would do the same, but a request
 * that waits for it holds a connection, so one player whose lock is stuck could use up the pool.
 */
@Injectable()
export class PlayerQueues {
  private readonly queues = new Map<string, { mutex: MutexInterface; length: number }>();

  /** Waits for the player's turn, and keeps it until `ended` resolves. */
  async waitForTurn(playerId: string, ended: Promise<unknown>): Promise<void> {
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
