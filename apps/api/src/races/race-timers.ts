import { setTimeout as sleep } from 'node:timers/promises';
import {
  BEAT_INTERVAL_MS,
  Heartbeat,
  PRESENCE_RENEWAL_MS,
  RaceDeadlines,
} from '@chaosforge/domain/races';
import { Clock, Config, endsWithin, Log, metrics, SECOND_MS } from '@chaosforge/platform';
import {
  Inject,
  Injectable,
  type OnApplicationBootstrap,
  type OnModuleDestroy,
} from '@nestjs/common';
import { OPERATOR, type Operator } from '../request-context/staff-access.js';
import { RaceFeeds } from './race-feeds.js';

/** A task may give the time at which it wants to run next, if that is sooner than usual. */
type Task = () => Promise<unknown>;

const FINISHING_MS_MAX = SECOND_MS;

/** The clocks of races run in the APIs: while none is serving, no racer could meet a deadline. */
@Injectable()
export class RaceTimers implements OnApplicationBootstrap, OnModuleDestroy {
  private readonly stopping = new AbortController();
  private loops: Promise<void>[] = [];

  constructor(
    private readonly heartbeat: Heartbeat,
    private readonly deadlines: RaceDeadlines,
    private readonly feeds: RaceFeeds,
    private readonly config: Config,
    private readonly clock: Clock,
    private readonly log: Log,
    @Inject(OPERATOR) private readonly operator: Operator | null,
  ) {}

  onApplicationBootstrap(): void {
    // The API inside an operator's command serves no racer, and must not hide an outage.
    if (this.operator) return;
    const intervalMs = Math.min(BEAT_INTERVAL_MS, this.config.sweepIntervalMs);
    // Each has a loop of its own, or a long round of deadlines would look like an outage.
    this.loops = [
      this.repeat('raceHeartbeat', intervalMs, () => this.heartbeat.beat()),
      this.repeat('raceDeadlines', intervalMs, () => this.deadlines.enforce(intervalMs)),
      this.repeat('racePresence', PRESENCE_RENEWAL_MS, () => this.feeds.refresh()),
    ];
  }

  async onModuleDestroy(): Promise<void> {
    this.stopping.abort();
    await endsWithin(FINISHING_MS_MAX, Promise.all(this.loops));
  }

  private async repeat(chore: string, intervalMs: number, task: Task): Promise<void> {
    const { signal } = this.stopping;
    let failing = false;
    while (!signal.aborted) {
      let pauseMs = intervalMs;
      try {
        const next = await task();
        if (next instanceof Date)
          pauseMs = Math.max(1, next.getTime() - this.clock.now().getTime());
        failing = false;
      } catch (err) {
        // While the database is away, a line for each try would flood the log.
        if (!failing) this.log.warn({ err, chore }, 'chore failed');
        metrics.choreFailures.inc({ chore });
        failing = true;
      }
      await sleep(Math.min(pauseMs, intervalMs), undefined, { signal }).catch(() => undefined);
    }
  }
}
