import { gzipSync } from 'node:zlib';
import { sampleRun } from '@chaosforge/bots/testing';
import { currentRuleset } from '@chaosforge/content';
import { newSecret, publicKeyOf, signReplay } from '@chaosforge/replay';
import { partsOf, partsShownBy, traceOf } from '@chaosforge/replay/testing';

const SAMPLES_MIN = 1_500;
const SAMPLES_MAX = 20_000;

/** Samples until every part of the ruleset has been seen. */
function samples() {
  const [unseen, found] = [new Set(partsOf(currentRuleset)), []];
  while (unseen.size > 0 || found.length < SAMPLES_MIN) {
    if (found.length === SAMPLES_MAX) throw new Error(`No run has: ${[...unseen].join(', ')}.`);
    const replay = sampleRun(found.length);
    const parts = partsShownBy(replay);
    for (const part of parts) unseen.delete(part);
    found.push({ replay, parts });
  }
  return found;
}

/** Few runs that show all that the many do: each is the one that adds most to those before it. */
function* fewOf(many) {
  while (many.length > 0) {
    const best = many.reduce((a, b) => (b.parts.length > a.parts.length ? b : a));
    yield best.replay;
    many = many
      .map(({ replay, parts }) => ({ replay, parts: parts.filter((p) => !best.parts.includes(p)) }))
      .filter(({ parts }) => parts.length > 0);
  }
}

/** Golden replays, signed with a key that is then thrown away. */
export function recordReplays() {
  const key = newSecret();
  const [files, traces] = [{}, {}];
  for (const replay of fewOf(samples())) {
    const { mode, chapter, runId } = replay.ticket;
    const name = `${mode.toLowerCase()}-${chapter}-${runId}.cfreplay`;
    files[`replays/${name}`] = gzipSync(
      JSON.stringify({ ...replay, receipt: signReplay(replay, key) }),
    );
    traces[name] = traceOf(replay);
  }
  return { ...files, 'traces.json': traces, 'keys.json': { keys: [publicKeyOf(key)] } };
}
