// What it costs to read and check a signed replay as its log grows.
import { execFileSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import {
  ACTIONS_PER_RUN_MAX,
  checkReplay,
  publicKeyOf,
  readReplay,
  secretFromText,
  signReplay,
} from '@chaosforge/replay';
import { median, report, SMALL } from '../../../scripts/bench/report.js';
import { playPractice } from '../dist/index.js';
import { meanCpuMsOf } from '../../../scripts/bench/cpu.js';

const KEY = secretFromText('signer');
const ROUNDS = SMALL ? 1 : 5;
const ROUND_MS = 1_000;

// With a nursery this large nothing is collected in a check, so the heap grows by all that it makes.
const FLAGS = ['--expose-gc', '--min-semi-space-size=512', '--max-semi-space-size=512'];

/** A clear, drawn out by a player who keeps taking an item out of a satchel and putting it back. */
function fileOf(length) {
  let fidget;
  const run = playPractice({
    ...{ chapter: 1, policy: 'standard', seed: '1' },
    onStep({ members: [{ satchel }] }) {
      const [{ item, x, y, turns }] = satchel.length > 0 ? satchel : [{}];
      fidget ??= [undefined, { member: 0, x, y, turns }].map((to) => ({
        type: 'move',
        item: item.uid,
        to,
      }));
    },
  });
  const pairs = Math.floor((length(run.actions.length) - run.actions.length) / 2);
  const replay = { ...run, actions: [...Array(pairs).fill(fidget).flat(), ...run.actions] };
  const bytes = Buffer.from(JSON.stringify({ ...replay, receipt: signReplay(replay, KEY) }));
  return { bytes, actions: replay.actions.length };
}

function costOf({ bytes, actions }) {
  const keys = [publicKeyOf(KEY)];
  const check = () => {
    const { valid, reason } = checkReplay(readReplay(bytes).replay, keys);
    if (!valid) throw new Error(reason);
  };
  const rounds = Array.from({ length: ROUNDS + 2 }, () => meanCpuMsOf(check, ROUND_MS));
  globalThis.gc();
  const before = process.memoryUsage().heapUsed;
  check();
  const megabytes = (process.memoryUsage().heapUsed - before) / 1e6;
  return { actions, ms: median(rounds.slice(2)), megabytes };
}

function compare(name, ...lengths) {
  const [long, short] = lengths.map((length) => costOf(fileOf(length)));
  for (const [what, field, unit] of [
    ['Time', 'ms', 'ms'],
    ['Memory', 'megabytes', 'MB'],
  ]) {
    report({
      what: `${what} for ${name}`,
      ratio: long[field] / short[field],
      atMost: 12,
      detail: `${long[field].toFixed(1)} and ${short[field].toFixed(1)} ${unit}, ${long.actions} and ${short.actions} actions`,
    });
  }
}

if (globalThis.gc) {
  compare(
    'ten times the usual log / the usual',
    (usual) => usual * 10,
    (usual) => usual,
  );
  compare(
    'the longest log / a tenth of it',
    () => ACTIONS_PER_RUN_MAX,
    () => ACTIONS_PER_RUN_MAX / 10,
  );
} else {
  const args = [...FLAGS, fileURLToPath(import.meta.url), ...process.argv.slice(2)];
  execFileSync(process.execPath, args, { stdio: 'inherit' });
}
