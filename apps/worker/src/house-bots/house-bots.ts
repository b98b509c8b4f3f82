import { HouseBotSeats, type WaitingBot } from '@chaosforge/domain/races';
import { isDatabaseFault, Log, metrics } from '@chaosforge/platform';
import { Injectable, type OnApplicationShutdown } from '@nestjs/common';
import { PolicyThread } from './policy-thread.js';

const BOTS_PER_ROUND = 32;
const TRIES_PER_PHASE_MAX = 3;
const FAILURES_REMEMBERED_MAX = 1_000;

/** Plays the house bots of all races. One that cannot move is left to its deadline, as a player is. */
@Injectable()
export class HouseBots implements OnApplicationShutdown {
  private readonly thread = new PolicyThread();
  private readonly failures = new Map<string, number>();

  constructor(
    private readonly seats: HouseBotSeats,
    private readonly log: Log,
  ) {}

  /** False if none was waiting to move. */
  async playRound(): Promise<boolean> {
    const waiting = await this.seats.waiting(BOTS_PER_ROUND);
    const able = waiting.filter((bot) => this.failuresOf(bot) < TRIES_PER_PHASE_MAX);
    for (const bot of able) await this.play(bot);
    return able.length > 0;
  }

  onApplicationShutdown(): Promise<void> {
    return this.thread.close();
  }

  private async play(bot: WaitingBot): Promise<void> {
    try {
      await this.seats.playPhase(bot, (view) => this.thread.choose(view));
    } catch (err) {
      if (isDatabaseFault(err)) throw err;
      if (this.failures.size >= FAILURES_REMEMBERED_MAX) this.failures.clear();
      this.failures.set(phaseOf(bot), this.failuresOf(bot) + 1);
      this.log.error({ err, raceId: bot.raceId, runId: bot.id }, 'house bot failed');
      metrics.choreFailures.inc({ chore: 'playHouseBots' });
    }
  }

  private failuresOf(bot: WaitingBot): number {
    return this.failures.get(phaseOf(bot)) ?? 0;
  }
}

function phaseOf({ id, actionCount }: WaitingBot): string {
  return `${id} ${actionCount}`;
}
