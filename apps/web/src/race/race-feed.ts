import { ApiError } from '@chaosforge/client/errors';
import type { Observer } from '@/api/subscribe';
import { Observable } from '@/play/observable';
import { hasEnded, type Race } from './live-race';
import { ServerClock } from './server-clock';

/** With no socket, and once a deadline has passed with no word of it. */
export const POLL_MS = 2_000;
/** A socket can be dead for longer than a phase lasts before it closes. */
export const QUIET_MS_MAX = 10_000;

/** One race, or a room's latest. */
export type RaceAddress =
  | { readonly id: string; readonly code?: undefined }
  | { readonly id?: undefined; readonly code: string };

export interface RaceApi {
  read(address: RaceAddress): Promise<(Race & { readonly code: string | null }) | null>;
  watch(id: string, observer: Observer<Race>): () => void;
}

export interface FeedState {
  readonly race?: Race;
  readonly code: string | null;
  /** Why the latest request failed, until the server is heard again. */
  readonly error?: ApiError;
}

/** Keeps one race up to date: by its subscription, and by asking whenever that may have failed. */
export class RaceFeed extends Observable {
  readonly clock = new ServerClock();
  private state: FeedState;
  private running = false;
  private socketWorks = false;
  private failures = 0;
  private unwatch: (() => void) | undefined;
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor(
    private readonly api: RaceApi,
    private readonly address: RaceAddress | null,
    first?: Race & { readonly code: string | null },
  ) {
    super();
    this.state = { race: first, code: first?.code ?? null };
  }

  readonly current = (): FeedState => this.state;

  /** Returns the function that stops it. */
  start(): () => void {
    this.running = true;
    this.refresh();
    return () => {
      this.running = false;
      clearTimeout(this.timer);
      this.stopWatching();
    };
  }

  readonly refresh = (): void => void this.read();

  readonly accept = (race: Race): void => {
    const known = this.state.race;
    if (known && known.id !== race.id) return;
    this.clock.observe(race.now);
    this.failures = 0;
    this.update({ race: known && isOlder(race, known) ? known : race, error: undefined });
  };

  private async read(): Promise<void> {
    if (!this.address) return;
    clearTimeout(this.timer);
    const [known, askedAt] = [this.state.race, performance.now()];
    try {
      // A code leads to its room's latest race, which may by now be another.
      const race = await this.api.read(known ? { id: known.id } : this.address);
      if (!race) throw new ApiError('NOT_FOUND', 'There is no such race.');
      this.clock.observe(race.now, askedAt);
      this.state = { ...this.state, code: race.code ?? this.state.code };
      this.accept(race);
      this.watch();
    } catch (cause) {
      this.failures++;
      this.update({ error: ApiError.from(cause) });
    }
  }

  private watch(): void {
    const { race } = this.state;
    if (!race || !this.running || this.unwatch) return;
    const giveUp = (): void => {
      this.stopWatching();
      this.schedule();
    };
    this.unwatch = this.api.watch(race.id, {
      next: (update) => {
        this.socketWorks = true;
        this.accept(update);
      },
      dropped: () => {
        // A socket that keeps failing must not keep putting off the next request.
        if (!this.socketWorks) return;
        this.socketWorks = false;
        this.schedule();
      },
      error: giveUp,
      ended: giveUp,
    });
  }

  private stopWatching(): void {
    this.unwatch?.();
    this.unwatch = undefined;
    this.socketWorks = false;
  }

  private update(changes: Partial<FeedState>): void {
    this.state = { ...this.state, ...changes };
    this.schedule();
    this.notify();
  }

  private schedule(): void {
    clearTimeout(this.timer);
    const delayMs = this.running ? this.nextReadInMs() : null;
    if (delayMs !== null) this.timer = setTimeout(this.refresh, delayMs);
  }

  private nextReadInMs(): number | null {
    const { race, error } = this.state;
    if (error) return error.transient ? error.retryDelayMs(this.failures) : null;
    if (!race || (hasEnded(race) && !race.offersRematch)) return null;
    if (!this.socketWorks) return POLL_MS;
    const leftMs = race.deadline === null ? Infinity : Date.parse(race.deadline) - this.clock.now();
    return Math.min(Math.max(0, leftMs) + POLL_MS, QUIET_MS_MAX);
  }
}

/** Who is present changes within a version, so the later reading wins a tie. */
function isOlder(race: Race, than: Race): boolean {
  return (race.version - than.version || Date.parse(race.now) - Date.parse(than.now)) < 0;
}
