// What a benchmark program imports. docs/figures.md says how to write one.
import { appendFileSync } from 'node:fs';

/** True in a trial of the benchmarks themselves, whose figures mean little. */
export const SMALL = process.argv.includes('--small');

export function median(values) {
  return values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)];
}

/** States one ratio and its target, which is `atMost` or `atLeast`. The runner judges it. */
export function report({ what, ratio, atMost, atLeast, detail }) {
  if ((atMost === undefined) === (atLeast === undefined)) {
    throw new TypeError(`"${what}" needs one target: atMost or atLeast.`);
  }
  const figure = {
    what,
    measured: String(Number(ratio.toPrecision(3))),
    target: atMost === undefined ? `at least ${atLeast}` : `at most ${atMost}`,
    met: atMost === undefined ? ratio >= atLeast : ratio <= atMost,
  };
  console.error(`${what}: ${figure.measured} (${figure.target})${detail ? `; ${detail}` : ''}`);
  const file = process.env.CHAOSFORGE_BENCH_FIGURES;
  if (file) appendFileSync(file, `${JSON.stringify(figure)}\n`);
}
