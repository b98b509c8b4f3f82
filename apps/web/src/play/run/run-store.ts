import { isDraw, type Action, type Refusal } from '@chaosforge/engine';
import { drawKeys } from '@chaosforge/replay';
import { hasEnded, unsentOf, withKey, withMoves, withPending, type Progress } from './progress';
import { idOf, type Shelf } from './shelf';

/** Why a run cannot go on in this tab: its player has left, or its save has. */
export type Closure = 'otherPlayer' | 'removed';

/** A Practice run holds its own secret, so its keys come at once. */
function dealt(progress: Progress): Progress {
  const { secret, actions } = progress.save;
  const key = secret && drawKeys(secret, [...actions, ...unsentOf(progress.save)]).at(-1);
  return key ? withKey(progress, key) : progress;
}

/** One run's progress, kept in step with its save, which other tabs write too. */
export class RunStore {
  private readonly listeners = new Set<() => void>();

  constructor(
    readonly shelf: Shelf,
    private progress: Progress,
  ) {}

  readonly get = (): Progress => this.progress;

  readonly subscribe = (listener: () => void): (() => void) => {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  };

  /** A run that has ended needs no save for its result to stay on the screen. */
  get closure(): Closure | null {
    if (!this.shelf.mayPlay(this.progress.save)) return 'otherPlayer';
    return this.stored() || hasEnded(this.progress) ? null : 'removed';
  }

  /** Takes in what another tab has saved. Returns whether there was anything. */
  readonly pull = (): boolean => {
    const stored = this.shelf.signedIn && this.stored();
    if (!stored || stored === this.progress) return false;
    // Tabs in different processes see each other's writes late, so one can write over a newer save.
    if (stored.save.revision < this.progress.save.revision) {
      this.shelf.replace(this.progress);
      return false;
    }
    const news = stored.save.revision > this.progress.save.revision;
    this.set(stored);
    return news;
  };

  /** Changes the newest save, whichever tab wrote it. */
  update(change: (progress: Progress) => Progress): void {
    this.pull();
    if (this.closure) return;
    const now = this.progress;
    const changed = change(now);
    if (changed === now) return;
    const save = { ...changed.save, revision: now.save.revision + 1, savedAt: Date.now() };
    const next = { ...changed, save };
    this.shelf.replace(next);
    if (this.progress === now) this.set(next);
  }

  /**
   * Plays one draw, or any moves as one step of undo. While a draw is under way it does nothing.
   * It is `outdated` if the run has changed since this tab last showed it.
   */
  play(actions: readonly Action[]): Refusal | 'outdated' | null {
    if (this.pull() || this.closure) return 'outdated';
    const [first] = actions;
    const now = this.progress;
    if (!first || now.save.pending) return null;
    const next = isDraw(first) ? withPending(now, first) : withMoves(now, actions);
    if (typeof next === 'string') return next;
    this.update(() => (next.save.pending ? dealt(next) : next));
    return null;
  }

  private stored(): Progress | null {
    const run = this.shelf.load(idOf(this.progress));
    return typeof run === 'string' ? null : run;
  }

  private set(progress: Progress): void {
    this.progress = progress;
    for (const listener of this.listeners) listener();
  }
}
