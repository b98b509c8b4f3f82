/** Lets one holder at a time use something, in the order in which they asked. */
export class FairLock<Holder> {
  private current: Holder | undefined;
  private readonly waiting: { holder: Holder; begin: () => void }[] = [];

  get hasWaiters(): boolean {
    return this.waiting.length > 0;
  }

  heldBy(holder: Holder): boolean {
    return this.current === holder;
  }

  async acquire(holder: Holder): Promise<void> {
    if (this.current === undefined) this.current = holder;
    else await new Promise<void>((begin) => this.waiting.push({ holder, begin }));
  }

  release(): void {
    const next = this.waiting.shift();
    this.current = next?.holder;
    next?.begin();
  }
}
