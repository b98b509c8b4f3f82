import type { Job, JobKind, OutputOf } from './jobs';

/** For one job, with the download of the thread's script. The longest takes about a second. */
const DEADLINE_MS = 30_000;
/** A thread that has had nothing to do for so long gives its memory back. */
const IDLE_MS = 60_000;

interface Entry {
  readonly job: Job;
  readonly signal: AbortSignal;
  readonly resolve: (output: never) => void;
  readonly reject: (error: unknown) => void;
}

/** Gives jobs to one thread, in turn. The thread starts with the first, and afresh after a failure. */
export class JobQueue {
  private readonly waiting: Entry[] = [];
  private current: Entry | undefined;
  private thread: Worker | undefined;
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor(private readonly startThread: () => Worker) {}

  /** A job that is aborted before its turn is never begun. One that has begun is short, and ends. */
  run<Kind extends JobKind>(job: Job<Kind>, signal: AbortSignal): Promise<OutputOf<Kind>> {
    return new Promise((resolve, reject) => {
      this.waiting.push({ job, signal, resolve, reject });
      if (!this.current) this.next();
    });
  }

  private next(): void {
    clearTimeout(this.timer);
    this.current = this.waiting.shift();
    if (!this.current) {
      this.timer = setTimeout(() => this.stop(), IDLE_MS);
    } else if (this.current.signal.aborted) {
      this.current.reject(this.current.signal.reason);
      this.next();
    } else {
      this.begin(this.current.job);
    }
  }

  private begin(job: Job): void {
    this.timer = setTimeout(() => this.fail(new Error('The review took too long.')), DEADLINE_MS);
    try {
      (this.thread ??= this.started()).postMessage(job);
    } catch (error) {
      this.fail(error);
    }
  }

  private started(): Worker {
    const thread = this.startThread();
    thread.onmessage = ({ data }) => {
      this.current?.resolve(data as never);
      this.next();
    };
    thread.onerror = thread.onmessageerror = (event: Event) => {
      event.preventDefault();
      if (thread === this.thread) this.fail(new Error('The review’s thread failed.'));
    };
    return thread;
  }

  private fail(error: unknown): void {
    this.stop();
    this.current?.reject(error);
    this.next();
  }

  private stop(): void {
    this.thread?.terminate();
    this.thread = undefined;
  }
}
