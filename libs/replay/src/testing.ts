import { resultOf } from '@chaosforge/engine';
import type { RunResult } from '@chaosforge/engine';
import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';
import type { Replay } from './replay.js';
import { simulate } from './simulate.js';

/** The fields of release 1's events. Events may gain others, and old digests must still hold. */
const EVENT_FIELDS = `
  type tick floor units unit kind id tier element row hpMax def summoner source item itemId target
  cause style affinity multiplierThousandths rider critical damage absorbed hp barrier amount status
  untilTick items instead skill verdict synergy member ochl spill ruin fate`
  .trim()
  .split(/\s+/);

/** What a run comes to, and enough of how to tell it from any other course. */
export interface Trace {
  readonly result: RunResult;
  readonly eventCount: number;
  readonly eventHash: string;
}

export function traceOf({ ticket, secret, actions }: Replay): Trace {
  const hash = sha256.create();
  let eventCount = 0;
  const played = simulate(ticket, secret, actions, {
    onEvent(event) {
      eventCount++;
      hash.update(utf8ToBytes(JSON.stringify(event, EVENT_FIELDS)));
    },
  });
  if (!played.ok) throw new Error(played.message);
  return { result: resultOf(played.state), eventCount, eventHash: bytesToHex(hash.digest()) };
}
