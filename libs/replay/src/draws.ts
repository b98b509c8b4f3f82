import { isDraw, type Action } from '@chaosforge/engine';
import { hmac } from '@noble/hashes/hmac.js';
import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, hexToBytes, randomBytes, utf8ToBytes } from '@noble/hashes/utils.js';

// Secrets, commitments and keys are all 32 bytes, written as lower-case hex.

export function newSecret(): string {
  return bytesToHex(randomBytes(32));
}

/** The secret of a Practice run. Composed and decomposed spellings of a seed are the same seed. */
export function secretFromSeed(seed: string): string {
  return bytesToHex(sha256(utf8ToBytes(`chaosforge:seed:${seed.normalize('NFC')}`)));
}

export function commitmentOf(secret: string): string {
  return bytesToHex(sha256(hexToBytes(secret)));
}

/** Gives the key of each label. It takes the secret in once, which is half the work of a key. */
export function keyMakerOf(secret: string): (label: string) => string {
  const keyed = hmac.create(sha256, hexToBytes(secret));
  return (label) => bytesToHex(keyed.clone().update(utf8ToBytes(label)).digest());
}

export function drawKey(secret: string, label: string): string {
  return keyMakerOf(secret)(label);
}

/** Names the draws of a log by counting, so that the API need not simulate to hand out a key. */
export class DrawCounter {
  private floor = 1;
  private rerolls = 0;

  static readonly START = 'shop:1:0';

  /** The label of the log's next action, or null if that is no draw. */
  next(action: Action): string | null {
    if (!isDraw(action)) return null;
    if (action.type === 'fight') return `fight:${this.floor}`;
    if (action.type === 'reroll') {
      this.rerolls++;
    } else {
      this.floor++;
      this.rerolls = 0;
    }
    return `shop:${this.floor}:${this.rerolls}`;
  }
}

/** The label of the start, and then one for each draw in the log. */
export function drawLabels(actions: readonly Action[]): string[] {
  const counter = new DrawCounter();
  return [DrawCounter.START, ...actions.flatMap((action) => counter.next(action) ?? [])];
}

export function drawKeys(secret: string, actions: readonly Action[]): string[] {
  return drawLabels(actions).map(keyMakerOf(secret));
}
