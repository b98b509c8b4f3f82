interface Watch {
  /** Restarts the deadline. */
  progress(): void;
  end(): void;
}

/** Knows when work that should keep moving has stopped, which only a restart can mend. */
class Watchdog {
  private readonly watched = new Set<{ what: string; dueAt: number }>();

  constructor(private readonly elapsedMs: () => number = () => performance.now()) {}

  /** `what` names the work, as the subject of the sentence that `problem` gives. */
  watch(what: string, withinMs: number): Watch {
    const entry = { what, dueAt: this.elapsedMs() + withinMs };
    this.watched.add(entry);
    return {
      progress: () => void (entry.dueAt = this.elapsedMs() + withinMs),
      end: () => void this.watched.delete(entry),
    };
  }

  /** Watches the work until it succeeds or fails. */
  async during<T>(what: string, withinMs: number, work: () => Promise<T>): Promise<T> {
    const watch = this.watch(what, withinMs);
    try {
      return await work();
    } finally {
      watch.end();
    }
  }

  problem(): string | undefined {
    const now = this.elapsedMs();
    const late = [...this.watched].find(({ dueAt }) => dueAt < now);
    return late && `${late.what} has stopped making progress.`;
  }
}

/** A restart ends a whole process, so under `serve` the API and the worker share this one. */
export const watchdog = new Watchdog();
