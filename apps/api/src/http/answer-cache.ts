import { SECOND_MS, type Changes, type Topic } from '@chaosforge/backend';
import type { Dependencies } from '../calls/call.js';

export interface Answer {
  contentType: string;
  body: Buffer;
}

// A board's change drops an answer at once. This bounds the rest, such as a row's merit.
const ANSWER_MS = SECOND_MS;
const BYTES_MAX = 16 * 1024 * 1024;

/** The bytes of recent answers that are the same for everybody, by the bytes of the question. */
export class AnswerCache {
  private readonly answers = new Map<string, Answer>();
  private bytes = 0;

  constructor(private readonly changes: Changes) {}

  get(key: string): Answer | undefined {
    return this.answers.get(key);
  }

  /** Begins before the answer is worked out, so that a change on the way is not missed. */
  draft(key: string): Draft {
    return new Draft(this.changes, (answer) => this.store(key, answer));
  }

  /** Returns the function that removes the answer. */
  private store(key: string, answer: Answer): (() => void) | undefined {
    const size = key.length + answer.body.length;
    if (this.answers.has(key) || this.bytes + size > BYTES_MAX) return undefined;
    this.answers.set(key, answer);
    this.bytes += size;
    return () => {
      this.answers.delete(key);
      this.bytes -= size;
    };
  }
}

/** An answer from before it is known until it may no longer be given. */
export class Draft implements Dependencies {
  private undo: (() => void)[] | null = [];

  constructor(
    private readonly changes: Changes,
    private readonly store: (answer: Answer) => (() => void) | undefined,
  ) {}

  on(topic: Topic): void {
    this.undo?.push(this.changes.on(topic, () => this.discard()));
  }

  onViewer(): void {
    this.discard();
  }

  keep(answer: Answer): void {
    const remove = this.undo && this.store(answer);
    if (!remove) return this.discard();
    this.undo?.push(remove);
    setTimeout(() => this.discard(), ANSWER_MS).unref();
  }

  discard(): void {
    for (const undo of this.undo ?? []) undo();
    this.undo = null;
  }
}
