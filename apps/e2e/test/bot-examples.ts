import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '../src/index.js';

/** The options that play each example, in the folder where they are saved. */
export const EXAMPLE_BOTS = [
  ['--exec', 'python3 my_bot.py'],
  ['--policy', './my-policy.ts'],
];

const page = (name) => readFileSync(join(ROOT, 'docs', name), 'utf8');

/** Saves the programs that the docs show. In bots.md, each names its file in its first line. */
export function saveExamples(folder) {
  for (const [, code, file] of page('bots.md').matchAll(/```\w+\n((?:#|\/\/) (\S+)\n.*?)```/gs)) {
    writeFileSync(join(folder, file), code);
  }
  writeFileSync(join(folder, 'bot.mjs'), /```js\n(.*?)```/s.exec(page('api.md'))[1]);
}
