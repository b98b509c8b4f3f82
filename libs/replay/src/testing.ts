import { ALL_MODES, MODES, hasRaces, resultOf } from '@chaosforge/engine';
import type { RunResult, Ruleset } from '@chaosforge/engine';
import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';
import canonicalize from 'canonicalize';
import type { Replay } from './replay.js';
import { simulate, verifyRun } from './simulate.js';

/** The fields of release 1's events. Events may gain others, and old digests must still hold. */
const EVENT_FIELDS = `
  type tick floor units unit kind id tier element row hpMax def summoner source item itemId target
  cause style affinity multiplierThousandths rider critical damage absorbed hp barrier amount status
  untilTick items instead skill verdict synergy member ochl spill ruin fate`
  .trim()
  .split(/\s+/);

/** A run's result and a digest of its events, which differs if the run plays out differently. */
export interface Trace {
  readonly result: RunResult;
  readonly eventCount: number;
  readonly eventHash: string;
}

/** The hash is 32-bit FNV-1a over the events as JSON, which even an interpreter can afford. */
export function traceOf(replay: Replay): Trace {
  let [eventCount, hash] = [0, 0x811c9dc5];
  const played = simulate(replay, replay.actions, {
    onEvent(event) {
      eventCount++;
      const text = JSON.stringify(event, EVENT_FIELDS);
      let next = hash;
      for (let at = 0; at < text.length; at++)
        next = Math.imul(next ^ text.charCodeAt(at), 0x1000193);
      hash = next;
    },
  });
  if (!played.ok) throw new Error(played.message);
  return { result: resultOf(played.state), eventCount, eventHash: (hash >>> 0).toString(16) };
}

/** Changes if any figure of the ruleset does. */
export function fingerprintOf(rules: Ruleset): string {
  return bytesToHex(sha256(utf8ToBytes(canonicalize(rules) ?? '')));
}

/** What a ruleset's golden replays must show between them. */
export function partsOf(rules: Ruleset): string[] {
  const { chapters, items, monsters } = rules;
  const modes = ALL_MODES.filter((mode) => hasRaces(rules) || !MODES[mode].refereed);
  return [
    ...modes.map((mode) => `mode ${mode}`),
    ...chapters.map(({ chapter }) => `chapter ${chapter}`),
    ...items.map(({ id }) => `item ${id}`),
    ...monsters.map(({ id }) => `monster ${id}`),
  ];
}

/** The `partsOf` that a run uses, with its ending, blessings, synergies, actions and events. */
export function partsShownBy(replay: Replay): string[] {
  const { ticket, actions } = replay;
  const run = verifyRun(replay);
  if (!run.ok) throw new Error(run.message);
  const parts = new Set([
    `mode ${ticket.mode}`,
    `chapter ${ticket.chapter}`,
    `ending ${String(run.state.ending)}`,
    ...run.items.map((id) => `item ${id}`),
    ...run.state.blessings.map(({ id }) => `blessing ${id}`),
    ...run.state.synergiesFound.map((id) => `synergy ${id}`),
    ...actions.map(({ type }) => `action ${type}`),
  ]);
  simulate(replay, actions, {
    onEvent(event) {
      parts.add(`event ${event.type}`);
      if (event.type === 'begin')
        for (const { kind, id } of event.units) parts.add(`${kind} ${id}`);
    },
  });
  return [...parts];
}
