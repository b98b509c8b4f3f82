import { badInput, found, Refusal } from '@chaosforge/domain/refusals';
import {
  isWatchable,
  visibleKeysOf,
  withLastBatch,
  type RunSummary,
  type VisiblePlay,
} from '@chaosforge/domain/runs';
import type { Loaders } from '../request-context/loaders.js';
import { HeldBytes } from '../held-bytes.js';
import { KEY_BYTES } from '../runs/log-budget.js';
import { RunSnapshot, type PublicLog } from './run-snapshot.js';
import { Feed } from './feed.js';

interface BroadcastOptions {
  load: Loaders;
  spectatorsElsewhere: (runId: string) => Promise<number>;
  /** Called when nobody is watching or about to. The broadcast is not used again. */
  onEmpty: () => void;
}

/** One run, for all of its spectators on this replica. It is read once, however many they are. */
export class Broadcast {
  private readonly feeds = new Set<Feed>();
  private readonly held = new HeldBytes();
  private joining = 0;
  private elsewhere = 0;
  private snapshot: RunSnapshot | undefined;
  private reading: Promise<unknown> = Promise.resolve();
  private nextReading: Promise<RunSnapshot> | undefined;

  constructor(
    private readonly runId: string,
    private readonly options: BroadcastOptions,
  ) {}

  get spectatorsHere(): number {
    return this.feeds.size;
  }

  async join(from: number): Promise<Feed> {
    this.joining++;
    try {
      await this.countElsewhere();
      // The spectator may come from a replica that had heard more than this one yet has.
      const snapshot = await this.refresh();
      const { length } = snapshot.log.actions;
      if (from < 0 || from > length) {
        throw badInput(`The log has ${length} actions, so from cannot be ${from}.`);
      }
      const feed: Feed = new Feed(snapshot.firstBatch(from, this.spectators() + 1), () => {
        this.feeds.delete(feed);
        this.closeIfEmpty();
      });
      this.feeds.add(feed);
      return feed;
    } finally {
      this.joining--;
      this.closeIfEmpty();
    }
  }

  /** Reads the run afresh. Readings never overlap, and all who ask during one share the next. */
  refresh(): Promise<RunSnapshot> {
    if (this.nextReading) return this.nextReading;
    this.nextReading = this.reading.then(() => {
      this.nextReading = undefined;
      return this.read();
    });
    this.reading = this.nextReading.catch((error: unknown) => {
      if (error instanceof Refusal) this.pushToAll(error);
    });
    return this.nextReading;
  }

  /** Sends the number of spectators, if it has changed. Doing so at each arrival would be quadratic. */
  async recount(): Promise<void> {
    await this.countElsewhere();
    const { log } = await this.refresh();
    this.publish(log);
  }

  private async countElsewhere(): Promise<void> {
    this.elsewhere = await this.options.spectatorsElsewhere(this.runId);
  }

  private async read(): Promise<RunSnapshot> {
    const { load } = this.options;
    const run = found(await load.run(this.runId), 'run');
    if (!isWatchable(run)) {
      throw run.sealed
        ? new Refusal('SEALED', 'A Daily of ruleset 1 cannot be watched until its day has ended.')
        : new Refusal('NOT_WATCHABLE', 'This player cannot be watched before the verdict.');
    }

    const { snapshot } = this;
    const { status, actionCount } = run;
    if (snapshot?.log.actions.length === actionCount) {
      return snapshot.log.status === status ? snapshot : this.publish({ ...snapshot.log, status });
    }
    const play = this.playAfterDraw(run) ?? found(await load.play(run, null), 'run');
    // What has been added since the run was read may be from after its player hid.
    const actions = play.actions.slice(0, actionCount);
    const keys = visibleKeysOf(run, { ...play, actions }, snapshot?.log.keys);
    this.held.hold((run.logBytes ?? JSON.stringify(actions).length) + KEY_BYTES * keys.length);
    return this.publish({ ticket: play.ticket, actions, keys, status });
  }

  /** The play without reading its log, if it is one draw further. A race's keys must be read. */
  private playAfterDraw(run: RunSummary): VisiblePlay | null {
    if (!this.snapshot || run.raceId !== null) return null;
    const { ticket, actions: known } = this.snapshot.log;
    const actions = withLastBatch(known, run);
    return actions && { ticket, actions, raceKeys: null };
  }

  private publish(log: PublicLog): RunSnapshot {
    this.snapshot = new RunSnapshot(log, this.spectators());
    this.pushToAll(this.snapshot);
    return this.snapshot;
  }

  private pushToAll(update: RunSnapshot | Refusal): void {
    for (const feed of this.feeds) feed.push(update);
  }

  private spectators(): number {
    return this.elsewhere + this.feeds.size;
  }

  private closeIfEmpty(): void {
    if (this.feeds.size + this.joining > 0) return;
    this.held.release();
    this.options.onEmpty();
  }
}
