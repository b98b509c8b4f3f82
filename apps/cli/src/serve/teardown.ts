type Step = () => unknown;

/** Undoes what has been started, last first. */
export class Teardown {
  private readonly steps: Step[] = [];

  /** Does the work, and then undoes whatever it has started, however it ended. */
  static async after<T>(work: (teardown: Teardown) => Promise<T>): Promise<T> {
    const teardown = new Teardown();
    try {
      return await work(teardown);
    } finally {
      await teardown.run();
    }
  }

  add(step: Step): void {
    this.steps.push(step);
  }

  /** A step that fails does not keep the later ones from running. */
  private async run(): Promise<void> {
    const step = this.steps.pop();
    if (!step) return;
    try {
      await step();
    } finally {
      await this.run();
    }
  }
}
