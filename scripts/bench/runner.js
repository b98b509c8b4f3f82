import { spawnSync } from 'node:child_process';
import * as fs from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { ROOT, runNpm, say } from '../run.js';

const SUFFIX = '.bench.mjs';

/** The programs that the arguments name, or all of them. It exits if an argument is unknown. */
export function chooseBenchmarks(args) {
  const all = ['apps', 'libs']
    .flatMap((group) => filesIn(join(ROOT, group)))
    .flatMap((project) => filesIn(join(project, 'bench')))
    .filter((path) => path.endsWith(SUFFIX))
    .map((path) => ({ path, name: path.slice(dirname(path).length + 1, -SUFFIX.length) }));
  const known = all.map(({ name }) => name);
  const names = args.filter((arg) => arg !== '--small');
  const unknown = names.find((name) => !known.includes(name));
  if (unknown !== undefined) {
    say(`There is no benchmark "${unknown}". Give --small, or any of: ${known.join(', ')}.`);
    process.exit(2);
  }
  const flags = args.filter((arg) => !names.includes(arg));
  return all
    .filter(({ name }) => names.length === 0 || names.includes(name))
    .map((program) => ({ ...program, flags }));
}

/** Runs them one at a time, and prints one table. Returns whether every target was met. */
export function runBenchmarks(programs) {
  const figures = programs.flatMap(measure);
  printTable([
    ['Benchmark', 'Ratio', 'Measured', 'Target', ''],
    ...figures.map(({ name, what, measured, target, met }) => {
      return [name, what, measured ?? '', target ?? '', met ? 'met' : 'MISSED'];
    }),
  ]);
  return figures.every(({ met }) => met);
}

function measure({ name, path, flags }) {
  say(`\n== ${name}`);
  installFor(dirname(path));
  const folder = fs.mkdtempSync(join(tmpdir(), 'chaosforge-bench-'));
  const file = join(folder, 'figures.jsonl');
  fs.writeFileSync(file, '');
  const { status, signal } = spawnSync(process.execPath, [path, ...flags], {
    cwd: ROOT,
    stdio: [0, 2, 2],
    env: { ...process.env, CHAOSFORGE_BENCH_FIGURES: file },
  });
  const lines = fs.readFileSync(file, 'utf8').split('\n').filter(Boolean);
  fs.rmSync(folder, { recursive: true });

  const figures = lines.map((line) => JSON.parse(line));
  if (status !== 0) figures.push({ what: `It failed, with ${signal ?? `status ${status}`}` });
  else if (figures.length === 0) figures.push({ what: 'It reported nothing' });
  return figures.map((figure) => ({ name, ...figure }));
}

/** Packages that only a benchmark needs are listed in its folder, outside the workspace. */
function installFor(folder) {
  if (!fs.existsSync(join(folder, 'package.json'))) return;
  const flags = ['--no-package-lock', '--ignore-scripts', '--prefer-offline', '--loglevel=error'];
  runNpm(['install', '--prefix', folder, ...flags]);
}

function filesIn(folder) {
  return fs.existsSync(folder) ? fs.readdirSync(folder).map((name) => join(folder, name)) : [];
}

function printTable(rows) {
  const widths = rows[0].map((_, column) => Math.max(...rows.map((row) => row[column].length)));
  for (const row of rows) {
    const cells = row.map((cell, column) => cell.padEnd(widths[column]));
    console.log(cells.join('  ').trimEnd());
  }
}
