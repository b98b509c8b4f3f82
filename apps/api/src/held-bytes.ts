import { Refusal } from '@chaosforge/domain/refusals';

/** What any answer may hold, however busy the process. An ordinary log is a tenth of it. */
const OWN_BYTES = 256 * 1024;

/** What all answers together may hold beyond that. In memory, a log takes a few times its JSON. */
export const SHARED_BYTES_MAX = 16 * 1024 * 1024;

let sharedBytes = 0;

/** The bytes of logs that one answer, broadcast or socket holds, within a budget for the process. */
export class HeldBytes {
  private shared = 0;
  private released = false;

  /** Replaces what it held before. False, with nothing changed, while the others leave no room. */
  tryHold(bytes: number): boolean {
    const growth = Math.max(0, bytes - OWN_BYTES) - this.shared;
    if (this.released || sharedBytes + growth > SHARED_BYTES_MAX) return false;
    this.shared += growth;
    sharedBytes += growth;
    return true;
  }

  hold(bytes: number): void {
    if (this.tryHold(bytes)) return;
    throw new Refusal('UNAVAILABLE', 'The server is busy sending other long logs. Try again.');
  }

  release(): void {
    sharedBytes -= this.shared;
    this.shared = 0;
    this.released = true;
  }
}
