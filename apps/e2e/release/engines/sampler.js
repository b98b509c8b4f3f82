// sampler.js FIRST COUNT: prints sample runs as JSON. Bots play far faster outside Jest.
import { sampleRun } from '@chaosforge/bots/testing';

const [first, count] = process.argv.slice(2).map(Number);
console.log(JSON.stringify(Array.from({ length: count }, (_, at) => sampleRun(first + at))));
