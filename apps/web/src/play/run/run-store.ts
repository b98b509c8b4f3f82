import { isDraw, type Action, type Refusal } from '@chaosforge/engine';
import { drawKeys } from '@chaosforge/replay';
import { Observable } from '../observable';
import { hasEnded, unsentOf, withKey, withMoves, withPending, type Progress } from './progress';
import { secretsOf } from './save-format';
import { idOf, type SaveStorage } from './save-storage';

/** Why a run cannot go on in this tab: another player signed in, or its save was removed. */
export type CloseReason = 'otherPlayer' | 'removed';

/** A Practice run holds its secrets, so its keys come at once. */
function withPracticeKey(progress: Progress): Progress {
  const { save } = progress;
  const secrets = secretsOf(save);
  const key = secrets && drawKeys(secrets, [...save.actions, ...unsentOf(save)]).at(-1);
  return key ? withKey(progress, key) : progress;
}

/** One run's progress, kept in step with its save, which other tabs write too. */
export class RunStore extends Observable {
  constructor(
    readonly saves: SaveStorage,
    private progress: Progress,
  ) {
    super();
  }

  readonly get = (): Progress => this.progress;

  /** A run that has ended needs no save for its result to stay on the screen. */
  get closeReason(): CloseReason | null {
    if (!this.saves.mayPlay(this.progress.save)) return 'otherPlayer';
    return this.stored() || hasEnded(this.progress) ? null : 'removed';
  }

  /** Loads what another tab has saved. Returns whether there was anything. */
  readonly pull = (): boolean => {
    const stored = this.saves.signedIn && this.stored();
    if (!stored || stored === this.progress) return false;
    // Tabs in different processes see each other's writes late, so one can write over a newer save.
    if (stored.save.revision < this.progress.save.revision) {
      this.saves.replace(this.progress);
      return false;
    }
    const isNewer = stored.save.revision > this.progress.save.revision;
    this.set(stored);
    return isNewer;
  };

  /** Changes the newest save, whichever tab wrote it. */
  update(change: (progress: Progress) => Progress): void {
    this.pull();
    if (this.closeReason) return;
    const now = this.progress;
    const changed = change(now);
    if (changed === now) return;
    const save = { ...changed.save, revision: now.save.revision + 1, savedAt: Date.now() };
    const next = { ...changed, save };
    this.saves.replace(next);
    if (this.progress === now) this.set(next);
  }

  /**
   * Plays one draw, or any moves as one step of undo. While a draw is under way it does nothing.
   * It is `outdated` if the run has changed since this tab last showed it.
   */
  play(actions: readonly Action[]): Refusal | 'outdated' | null {
    if (this.pull() || this.closeReason) return 'outdated';
    const [first] = actions;
    const now = this.progress;
    if (!first || now.save.pending) return null;
    const next = isDraw(first) ? withPending(now, first) : withMoves(now, actions);
    if (typeof next === 'string') return next;
    this.update(() => (next.save.pending ? withPracticeKey(next) : next));
    return null;
  }

  private stored(): Progress | null {
    const run = this.saves.load(idOf(this.progress));
    return typeof run === 'string' ? null : run;
  }

  private set(progress: Progress): void {
    this.progress = progress;
    this.notify();
  }
}
