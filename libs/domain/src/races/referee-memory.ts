import type { Action, RunState } from '@chaosforge/engine';
import type { RunSecrets } from '@chaosforge/replay';

/** A racer's run, played up to the last action that is stored, pending ones included. */
export interface RefereedRun {
  readonly secrets: RunSecrets;
  readonly log: readonly Action[];
  readonly state: RunState;
}

/** In actions. A state takes about as much memory as 150 of them. */
const SIZE_MAX = 400_000;
const sizeOf = ({ log }: RefereedRun): number => 150 + log.length;

/** The runs that this process refereed last. It only saves playing their logs again. */
export class RefereeMemory {
  /** Oldest first. */
  private readonly runs = new Map<string, RefereedRun>();
  private size = 0;

  get(id: string): RefereedRun | undefined {
    return this.runs.get(id);
  }

  set(id: string, run: RefereedRun): void {
    this.forget(id);
    if (run.state.phase === 'ended') return;
    this.runs.set(id, run);
    this.size += sizeOf(run);
    for (const oldest of this.runs.keys()) {
      if (this.size <= SIZE_MAX) return;
      this.forget(oldest);
    }
  }

  private forget(id: string): void {
    const run = this.runs.get(id);
    if (run) this.size -= sizeOf(run);
    this.runs.delete(id);
  }
}
