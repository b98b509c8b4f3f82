// sampler.js FIRST COUNT: prints sample runs as JSON. Bots play far faster outside Jest.
import { sampleRun } from '@chaosforge/bots/testing';

/** More than a chapter takes. It bounds the Depths, which would take an interpreter all day. */
const TURNS_MAX = 50;

const [first, count] = process.argv.slice(2).map(Number);
console.log(
  JSON.stringify(Array.from({ length: count }, (_, at) => sampleRun(first + at, TURNS_MAX))),
);
