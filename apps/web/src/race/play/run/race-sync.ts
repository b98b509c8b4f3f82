import { ApiError, type ErrorCode } from '@chaosforge/client/errors';
import { Observable } from '@/play/observable';
import { unsentOf, withKey, type Progress } from '@/play/run/progress';
import type { RunStore } from '@/play/run/run-store';
import { unplayable } from '@/play/run/run-sync';
import type { SavedRun } from '@/play/run/save-format';
import type { SeatedRace } from '../../live-race';
import { isCommit, phasesBehind, withServerLog, withUnsentDropped } from './race-log';
import type { RaceRunApi } from './race-run-api';

export interface RaceSyncState {
  /** The last failure, while the request is being tried again. */
  readonly failure: ApiError | null;
  /** Whether the server has moved for the racer since they were last told. */
  readonly missed: boolean;
}

/** The codes that mean that the server's log has gone on without this save. */
const CONFLICTS: readonly ErrorCode[] = [
  'ALREADY_COMMITTED',
  'LOG_CONFLICT',
  'PHASE_CLOSED',
  'RACE_ENDED',
  'RUN_FINISHED',
];
/** The clock runs on, so the pause between tries stops growing early. */
const BACKOFF_STEPS_MAX = 2;

const batchOf = (save: SavedRun): string => JSON.stringify([save.actions.length, unsentOf(save)]);

/**
 * Keeps a racer's save and the server's log in step, one request at a time. What to do follows from
 * the save and the latest race, so a retry, a reload and a second tab all do the same thing.
 * It sets no timer, which a background tab would delay: call `wake` several times a second.
 */
export class RaceSync extends Observable {
  private state: RaceSyncState = { failure: null, missed: false };
  /** The commit that the server is known to hold. */
  private accepted: string | null = null;
  /** The race's version when the log was last read. Null if it must be read, as it must at first. */
  private readAtVersion: number | null = null;
  private silentAtKeys = 0;
  private failures = 0;
  private retryAt = -Infinity;
  private running = false;

  constructor(
    private readonly store: RunStore,
    private readonly api: RaceRunApi,
    private live: SeatedRace,
  ) {
    super();
  }

  readonly get = (): RaceSyncState => this.state;

  readonly dismissMissed = (): void => this.set({ missed: false });

  follow(live: SeatedRace): void {
    this.live = live;
    if (live.me.silent && this.silentAtKeys !== live.race.keys.length) {
      this.silentAtKeys = live.race.keys.length;
      this.set({ missed: true });
    }
    this.wake();
  }

  readonly wake = (): void => {
    if (!this.running && this.live.now() >= this.retryAt) void this.run();
  };

  private async run(): Promise<void> {
    this.running = true;
    try {
      for (let task = this.nextTask(); task; task = this.nextTask()) await task();
      this.failures = 0;
      if (this.state.failure) this.set({ failure: null });
    } catch (cause) {
      this.fail(ApiError.from(cause));
    } finally {
      this.running = false;
    }
  }

  private fail(failure: ApiError): void {
    const isConflict = CONFLICTS.includes(failure.code);
    if (isConflict) {
      this.readAtVersion = null;
      this.live.refresh();
    }
    if (failure.code === 'PHASE_CLOSED') this.set({ missed: true });
    if (failure.code === 'ILLEGAL_ACTION') this.store.update(withUnsentDropped);
    // Reading the log settles a conflict, which is a failure only if it comes again.
    if (!isConflict || this.failures > 0) {
      const delayMs = failure.retryDelayMs(Math.min(this.failures, BACKOFF_STEPS_MAX));
      this.retryAt = this.live.now() + delayMs;
      this.set({ failure });
    }
    this.failures++;
  }

  private nextTask(): (() => Promise<void> | void) | null {
    this.store.pull();
    if (this.store.closeReason) return null;
    const { save } = this.store.get();
    const { race, me } = this.live;
    const behind = phasesBehind(save, race);
    const isAccepted = this.accepted === batchOf(save);
    const key = race.keys.at(-1);
    if (isAccepted && behind === 1 && key) return () => this.draw(save, key);

    const lacksActions = behind > 0 || (behind === 0 && me.committed && !isCommit(save.pending));
    if (this.readAtVersion === null || (lacksActions && this.readAtVersion < race.version)) {
      return () => this.read();
    }
    return save.pending && !isAccepted ? () => this.send(save) : null;
  }

  private async send(save: SavedRun): Promise<void> {
    const batch = [save.actions.length, unsentOf(save)] as const;
    if (!isCommit(save.pending)) {
      this.draw(save, await this.api.reroll(save.ticket.runId, ...batch));
      return;
    }
    await this.api.commit(this.live.race.id, ...batch);
    this.accepted = batchOf(save);
  }

  private draw(sent: SavedRun, key: string): void {
    // Another tab may have had this key first, and played on.
    this.store.update((now) => (batchOf(now.save) === batchOf(sent) ? withKey(now, key) : now));
  }

  private async read(): Promise<void> {
    const { version } = this.live.race;
    const { ticket, keys } = this.store.get().save;
    const log = await this.api.read(ticket.runId);
    this.store.update((now): Progress => {
      // If another tab has played on meanwhile, this answer may be older than the save.
      if (now.save.keys.length !== keys.length) return now;
      const next = withServerLog(now, log);
      if (!next) throw unplayable();
      this.readAtVersion = version;
      return next;
    });
  }

  private set(change: Partial<RaceSyncState>): void {
    this.state = { ...this.state, ...change };
    this.notify();
  }
}
