const DONE = { done: true, value: undefined } as const;

interface Reader<Value> {
  resolve: (result: IteratorResult<Value>) => void;
  reject: (error: unknown) => void;
}

/**
 * One subscriber's end of a state that is read once for many. It holds only the latest value, so a
 * slow client builds no backlog. It is no generator, which would cost several promises for each value.
 */
export class Mailbox<Value extends object> implements AsyncIterableIterator<Value> {
  private unread: Value | undefined;
  private failure: { error: unknown } | undefined;
  private reader: Reader<Value> | undefined;
  private ended = false;

  constructor(private readonly onEnd: () => void) {}

  put(value: Value): void {
    this.unread = value;
    this.deliver();
  }

  /** Ends the subscription with an error. */
  fail(error: unknown): void {
    this.failure = { error };
    this.end();
  }

  end(): void {
    if (!this.ended) this.onEnd();
    this.ended = true;
    this.deliver();
  }

  [Symbol.asyncIterator](): this {
    return this;
  }

  next(): Promise<IteratorResult<Value>> {
    return new Promise((resolve, reject) => {
      this.reader = { resolve, reject };
      this.deliver();
    });
  }

  return(): Promise<typeof DONE> {
    this.end();
    return Promise.resolve(DONE);
  }

  private deliver(): void {
    const { reader, failure, ended, unread } = this;
    const result = ended ? DONE : unread && { value: unread };
    if (!reader || !result) return;
    this.reader = this.unread = undefined;
    if (failure) reader.reject(failure.error);
    else reader.resolve(result);
  }
}
