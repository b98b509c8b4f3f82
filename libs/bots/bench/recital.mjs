// A program for `--exec` that answers each line with the next action of a saved log.
import { readFileSync } from 'node:fs';
import { createInterface } from 'node:readline';

const actions = JSON.parse(readFileSync(process.argv[2], 'utf8'))[process.env.CHAOSFORGE_SEED];
for await (const line of createInterface({ input: process.stdin })) {
  if (!('result' in JSON.parse(line))) console.log(JSON.stringify(actions.shift()));
}
