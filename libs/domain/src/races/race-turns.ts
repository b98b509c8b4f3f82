import { endsWithin, SECOND_MS } from '@chaosforge/platform';
import { Refusal } from '../refusals/index.js';

const WAIT_MS_MAX = 5 * SECOND_MS;

/**
 * Runs this process's changes to one race in the order that they came. A whole room commits just
 * before a deadline, and if each waited for the row lock, they would hold every connection of the pool.
 */
export class RaceTurns {
  private readonly lastInLine = new Map<string, Promise<unknown>>();

  async take<T>(raceId: string, change: () => Promise<T>): Promise<T> {
    const ahead = this.lastInLine.get(raceId);
    const turn = afterWaitingFor(ahead, change);
    const over = Promise.allSettled([turn]);
    this.lastInLine.set(raceId, over);
    try {
      return await turn;
    } finally {
      if (this.lastInLine.get(raceId) === over) this.lastInLine.delete(raceId);
    }
  }
}

async function afterWaitingFor<T>(
  ahead: Promise<unknown> | undefined,
  change: () => Promise<T>,
): Promise<T> {
  if (!ahead || (await endsWithin(WAIT_MS_MAX, ahead))) return change();
  throw new Refusal('UNAVAILABLE', 'The race is busy. Try again.');
}
