import { setTimeout as sleep } from 'node:timers/promises';
import { AudienceStore } from '@chaosforge/domain/live';
import { notFound, Refusal } from '@chaosforge/domain/refusals';
import { batched, ChangeBus, isId, Log, SECOND_MS } from '@chaosforge/platform';
import {
  Injectable,
  type BeforeApplicationShutdown,
  type OnApplicationBootstrap,
} from '@nestjs/common';
import { Loaders } from '../request-context/loaders.js';
import { Broadcast } from './broadcast.js';
import type { Feed } from './feed.js';

const POLL_MS = SECOND_MS;

/**
 * The runs being watched on this replica. Each is read when a change is announced, and all of them
 * together once a second: that counts the spectators, makes up for a lost announcement, and ends
 * the feeds of a player who has hidden, been banned or left.
 */
@Injectable()
export class Broadcasts implements OnApplicationBootstrap, BeforeApplicationShutdown {
  private readonly byRun = new Map<string, Broadcast>();
  private readonly elsewhere = batched((ids: readonly string[]) => this.audiences.elsewhere(ids));
  private readonly stopping = new AbortController();
  private polling: Promise<void> | undefined;
  private hasReported = false;

  constructor(
    private readonly load: Loaders,
    private readonly audiences: AudienceStore,
    private readonly changes: ChangeBus,
    private readonly log: Log,
  ) {}

  onApplicationBootstrap(): void {
    this.polling = this.poll();
  }

  async beforeApplicationShutdown(): Promise<void> {
    this.stopping.abort();
    await this.polling;
  }

  join(runId: string, from: number): Promise<Feed> {
    if (!isId(runId)) throw notFound('run');
    return (this.byRun.get(runId) ?? this.open(runId)).join(from);
  }

  async spectatorsOf(runId: string): Promise<number> {
    return (await this.elsewhere(runId)) + (this.byRun.get(runId)?.spectatorsHere ?? 0);
  }

  private open(runId: string): Broadcast {
    const broadcast = new Broadcast(runId, {
      load: this.load,
      spectatorsElsewhere: this.elsewhere,
      onEmpty: () => {
        stopListening();
        this.byRun.delete(runId);
      },
    });
    const stopListening = this.changes.on(`run:${runId}`, () => {
      void this.logFailures([broadcast.refresh()]);
    });
    this.byRun.set(runId, broadcast);
    return broadcast;
  }

  private async poll(): Promise<void> {
    const { signal } = this.stopping;
    while (await sleep(POLL_MS, true, { signal }).catch(() => false)) {
      const open = [...this.byRun];
      await this.logFailures([
        this.report(new Map(open.map(([runId, { spectatorsHere }]) => [runId, spectatorsHere]))),
        ...open.map(([, broadcast]) => broadcast.recount()),
      ]);
    }
    await this.logFailures([this.report(new Map())]);
  }

  private async report(counts: ReadonlyMap<string, number>): Promise<void> {
    if (counts.size > 0 || this.hasReported) await this.audiences.report(counts);
    this.hasReported = counts.size > 0;
  }

  /** Spectators are told of a refusal, and the next poll makes up for any other failure. */
  private async logFailures(tasks: Promise<unknown>[]): Promise<void> {
    const err = (await Promise.allSettled(tasks))
      .map((outcome): unknown => outcome.status === 'rejected' && outcome.reason)
      .find((reason) => reason && !(reason instanceof Refusal));
    if (err) this.log.warn({ err }, 'could not update broadcasts');
  }
}
