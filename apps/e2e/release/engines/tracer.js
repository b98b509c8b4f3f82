// What runs in each engine, once bundled. REPLAYS is put in front of it.
/* global REPLAYS */
import { traceOf } from '@chaosforge/replay/testing';

// QuickJS has none. All that is hashed here is ASCII.
globalThis.TextEncoder ??= class {
  encode(text) {
    const bytes = new Uint8Array(text.length);
    for (let at = 0; at < text.length; at++) bytes[at] = text.charCodeAt(at);
    return bytes;
  }
};

for (const replay of REPLAYS) console.log(JSON.stringify(traceOf(replay)));
