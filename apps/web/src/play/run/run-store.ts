import type { Progress } from './progress';
import { slotOf, type Shelf, type Slot } from './shelf';

/** One run's progress, kept in step with its save, which other tabs write too. */
export class RunStore {
  private readonly listeners = new Set<() => void>();
  private readonly slot: Slot;
  private text: string | null;
  /** Set once another run has taken this one's place on the shelf. */
  displaced = false;

  constructor(
    private readonly shelf: Shelf,
    private progress: Progress,
  ) {
    this.slot = slotOf(progress.save);
    this.text = shelf.text(this.slot);
  }

  readonly get = (): Progress => this.progress;

  readonly subscribe = (listener: () => void): (() => void) => {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  };

  /** Takes in what another tab has saved. */
  pull(): void {
    if (this.shelf.text(this.slot) === this.text) return;
    const theirs = this.shelf.load(this.slot);
    this.text = this.shelf.text(this.slot);
    if (!theirs) return;
    const [ours, other] = [this.progress.save.ticket, theirs.save.ticket];
    this.displaced = ours.runId !== other.runId || ours.commitment !== other.commitment;
    if (!this.displaced) this.set(theirs);
  }

  /** Changes the newest save, whichever tab wrote it. */
  update(change: (progress: Progress) => Progress): void {
    this.pull();
    const next = change(this.progress);
    if (next === this.progress) return;
    if (!this.displaced) this.shelf.save(next.save);
    this.text = this.shelf.text(this.slot);
    this.set(next);
  }

  private set(progress: Progress): void {
    this.progress = progress;
    for (const listener of this.listeners) listener();
  }
}
