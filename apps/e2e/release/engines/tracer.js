// What runs in each engine, once bundled. REPLAYS is put in front of it.
/* global REPLAYS */
import { drawKeys } from '@chaosforge/replay';
import { traceOf } from '@chaosforge/replay/testing';
import { defeatOf, fightsOf, reviewFloor } from '@chaosforge/review';

/** A review takes an interpreter seconds, so few runs get one. This stride meets every mode. */
const REVIEW_EVERY = 85;

// QuickJS has none. All that is hashed here is ASCII.
globalThis.TextEncoder ??= class {
  encode(text) {
    const bytes = new Uint8Array(text.length);
    for (let at = 0; at < text.length; at++) bytes[at] = text.charCodeAt(at);
    return bytes;
  }
};

function lastFightReviewOf(replay) {
  const fight = fightsOf({ ...replay, keys: drawKeys(replay, replay.actions) }).at(-1);
  return fight && { floor: reviewFloor(fight), defeat: defeatOf(fight.state) };
}

for (const [index, replay] of REPLAYS.entries()) {
  const review = index % REVIEW_EVERY === 0 ? lastFightReviewOf(replay) : undefined;
  console.log(JSON.stringify({ ...traceOf(replay), review }));
}
