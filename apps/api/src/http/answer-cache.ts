import { SECOND_MS, type ChangeBus, type Topic } from '@chaosforge/platform';
import type { Sharing } from '../request-context/request-context.js';

export interface Answer {
  contentType: string;
  body: Buffer;
}

// A board's change drops an answer at once. This bounds the rest, such as a row's merit.
const ANSWER_MS = SECOND_MS;
const BYTES_MAX = 16 * 1024 * 1024;

/** Answers that are the same for everybody, as bytes, by the bytes of their question. */
export class AnswerCache {
  private readonly slots = new Map<string, Slot>();
  private bytes = 0;

  constructor(private readonly changes: ChangeBus) {}

  find(key: string): Slot | undefined {
    return this.slots.get(key);
  }

  /** Opens before the answer is worked out, so that a change on the way is not missed. */
  open(key: string): Slot {
    const slot = new Slot(this.changes, (answer) => this.reserve(key.length + answer.body.length));
    this.slots.set(key, slot);
    slot.onClose(() => this.slots.delete(key));
    return slot;
  }

  private reserve(size: number): (() => void) | null {
    if (this.bytes + size > BYTES_MAX) return null;
    this.bytes += size;
    return () => (this.bytes -= size);
  }
}

/**
 * The place of one answer. Those who ask the same while it is being worked out wait for it, so a
 * busy page is computed once however often it changes.
 */
export class Slot implements Sharing {
  answer: Answer | undefined;

  /** Gives null as soon as it is clear that the answer cannot be shared. */
  readonly awaited: Promise<Answer | null>;

  private settle!: (answer: Answer | null) => void;
  private cleanUps: (() => void)[] | null = [];

  constructor(
    private readonly changes: ChangeBus,
    private readonly reserve: (answer: Answer) => (() => void) | null,
  ) {
    this.awaited = new Promise((resolve) => (this.settle = resolve));
    const expiry = setTimeout(() => this.close(), ANSWER_MS).unref();
    this.onClose(() => clearTimeout(expiry));
  }

  dependOn(topic: Topic): void {
    this.cleanUps?.push(this.changes.on(topic, () => this.close()));
  }

  forbid(): void {
    this.settle(null);
    this.close();
  }

  /** Does nothing after `forbid`. After a change, it serves only those already waiting. */
  fill(body: string, contentType: string): void {
    const answer = { contentType, body: Buffer.from(body) };
    this.settle(answer);
    const release = this.cleanUps && this.reserve(answer);
    if (release) {
      this.onClose(release);
      this.answer = answer;
    } else {
      this.close();
    }
  }

  onClose(cleanUp: () => void): void {
    this.cleanUps?.push(cleanUp);
  }

  private close(): void {
    for (const cleanUp of this.cleanUps ?? []) cleanUp();
    this.cleanUps = null;
  }
}
