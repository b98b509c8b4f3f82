// What the line protocol costs us. The program makes the very moves of `standard`, so both sides play
// the same runs, and its own time is not counted.
import { deepStrictEqual } from 'node:assert';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { SMALL, report } from '../../../scripts/bench/report.js';
import { execSpecOf, loadPolicy, playPractice, playPracticeAsync } from '../dist/index.js';

const RUNS = SMALL ? 3 : 20;
const CHAPTERS = SMALL ? [1] : [1, 5, 10];

const folder = mkdtempSync(join(tmpdir(), 'chaosforge-bench-'));
const logs = join(folder, 'logs.json');
const recital = fileURLToPath(new URL('recital.mjs', import.meta.url));
const program = await loadPolicy(execSpecOf(`"${process.execPath}" "${recital}" "${logs}"`));
const seeds = Array.from({ length: RUNS }, (_, index) => String(index + 1));

/** The second of two passes, so that the code is warm. */
async function measured(play) {
  for (const seed of seeds) await play(seed);
  const replays = [];
  const start = process.cpuUsage();
  for (const seed of seeds) replays.push(await play(seed));
  const { user, system } = process.cpuUsage(start);
  return { replays, ms: (user + system) / 1000 / RUNS };
}

try {
  for (const chapter of CHAPTERS) {
    const own = await measured((seed) => playPractice({ chapter, seed, policy: 'standard' }));
    const actions = own.replays.map((replay, index) => [seeds[index], replay.actions]);
    writeFileSync(logs, JSON.stringify(Object.fromEntries(actions)));
    const piped = await measured((seed) => playPracticeAsync({ chapter, seed, policy: program }));
    deepStrictEqual(piped.replays, own.replays);
    report({
      what: `CPU of a run through --exec / of standard in process, chapter ${chapter}`,
      ratio: piped.ms / own.ms,
      atMost: 10,
      detail: `${piped.ms.toFixed(0)} and ${own.ms.toFixed(0)} ms`,
    });
  }
} finally {
  rmSync(folder, { recursive: true });
}
