import { backoffMs } from '@/api/backoff';
import { ApiError } from '@/api/request';
import { unsentOf, withKey, withLog, withMoves, type Progress } from './progress';
import type { Report, RunApi } from './run-api';
import type { RunStore } from './run-store';

export interface Link {
  /** The server's last word on the run. */
  readonly report: Report | null;
  /** The last failure. If it is transient, the request is being tried again. */
  readonly trouble: ApiError | null;
  /** How often the run was found to have gone on elsewhere. */
  readonly catchUps: number;
}

/** The server holds another log than the one that was sent, or will not take this one. */
const CONFLICTS = ['LOG_CONFLICT', 'RUN_FINISHED', 'BAD_USER_INPUT'];
/** The verdict is pushed. Asking as well covers a network that lets no socket through. */
const POLL_MS = 3_000;

/**
 * Carries a ranked run to the server, one request at a time. What to send follows from the save
 * alone, so a retry, a reload and a second tab all send the same thing.
 */
export class Courier {
  private link: Link = { report: null, trouble: null, catchUps: 0 };
  private readonly listeners = new Set<() => void>();
  private conflicted = false;
  private running = false;
  private watching = false;
  private cutRestShort: (() => void) | undefined;

  constructor(
    private readonly store: RunStore,
    private readonly api: RunApi,
  ) {}

  readonly get = (): Link => this.link;

  readonly subscribe = (listener: () => void): (() => void) => {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  };

  /** Follows the run until the returned function is called. What is unsent still goes after that. */
  watch(): () => void {
    this.watching = true;
    const stopHearing = this.api.watch(this.store.get().save.ticket.runId, (report) => {
      this.hear(report);
      this.wake();
    });
    const stopFollowing = this.store.subscribe(this.wake);
    this.wake();
    return () => {
      this.watching = false;
      stopHearing();
      stopFollowing();
    };
  }

  /** Sends whatever is due, now. */
  readonly wake = (): void => {
    this.cutRestShort?.();
    if (!this.running) void this.run();
  };

  private async run(): Promise<void> {
    this.running = true;
    let tries = 0;
    let reloaded = false;
    for (let errand = this.nextErrand(); errand; errand = this.nextErrand()) {
      try {
        await errand();
        tries = 0;
        this.tell({ trouble: null });
      } catch (cause) {
        const trouble = ApiError.from(cause);
        // If the server's own log does not settle a conflict, asking for it again will not.
        if (!reloaded && CONFLICTS.includes(trouble.code)) {
          this.conflicted = reloaded = true;
          continue;
        }
        this.tell({ trouble });
        if (!trouble.transient) break;
        await this.rest(backoffMs(tries++));
      }
    }
    this.running = false;
  }

  private nextErrand(): (() => Promise<void>) | null {
    const { save, state } = this.store.get();
    const { report } = this.link;
    const ended = state.phase === 'ended';
    const closed = report !== null && report.status !== 'PLAYING';
    if (this.conflicted || (closed && !ended)) return () => this.catchUp();
    if (save.pending) return () => this.advance();
    if (!report || report.keys.length > save.keys.length) return () => this.catchUp();
    if (ended && !closed) return () => this.submit();
    return report.status === 'QUEUED' && this.watching ? () => this.poll() : null;
  }

  private async advance(): Promise<void> {
    const { save } = this.store.get();
    const key = await this.api.advance(save.ticket.runId, save.actions.length, unsentOf(save));
    // Another tab may have had this key first, and played on.
    this.store.update((now) =>
      now.save.keys.length === save.keys.length ? withKey(now, key) : now,
    );
  }

  private async submit(): Promise<void> {
    const { save } = this.store.get();
    this.hear(await this.api.submit(save.ticket.runId, save.actions.length, unsentOf(save)));
  }

  private async poll(): Promise<void> {
    await this.rest(POLL_MS);
    if (this.link.report?.status === 'QUEUED') await this.catchUp();
  }

  private async catchUp(): Promise<void> {
    const run = await this.api.read(this.store.get().save.ticket.runId);
    const closed = run.status !== 'PLAYING';
    this.store.update((now) => {
      const { keys } = now.save;
      if (!this.conflicted && !closed && run.keys.length <= keys.length) return now;
      const next = withLog(now, run);
      if (!next) throw unplayable();
      const sameDraws = run.keys.length === keys.length;
      if (this.conflicted || !sameDraws) this.tell({ catchUps: this.link.catchUps + 1 });
      if (sameDraws && now.state.phase === 'ended' && unsentOf(now.save).length === 0) return now;
      return closed ? retreated(next) : next;
    });
    this.conflicted = false;
    this.hear(run);
  }

  /** Replies and pushes can cross, and the later news must stand. */
  private hear(report: Report): void {
    const known = this.link.report;
    if (!known || stageOf(report) >= stageOf(known)) this.tell({ report });
  }

  private tell(news: Partial<Link>): void {
    this.link = { ...this.link, ...news };
    for (const listener of this.listeners) listener();
  }

  private rest(ms: number): Promise<void> {
    return new Promise((resolve) => {
      const timer = setTimeout(resolve, ms);
      this.cutRestShort = () => {
        clearTimeout(timer);
        resolve();
      };
    });
  }
}

function stageOf({ status }: Report): number {
  return status === 'PLAYING' ? 0 : status === 'QUEUED' ? 1 : 2;
}

/** A run that was abandoned, or left for a day, ends as the worker will end it. */
function retreated(progress: Progress): Progress {
  const next = withMoves(progress, [{ type: 'retreat' }]);
  return typeof next === 'string' ? progress : next;
}

function unplayable(): ApiError {
  const message = 'The committed log does not play under the rules that this page has.';
  return new ApiError({ message, extensions: { code: 'UNPLAYABLE' } });
}
