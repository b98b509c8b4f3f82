/** Turns each `src/operations/FEATURE.graphql` into `src/generated/FEATURE.ts`. */
import * as fs from 'node:fs';
import { basename, join } from 'node:path';
import { Source } from 'graphql';
import { modulesOf } from './modules.js';

const inLibrary = (...path) => join(import.meta.dirname, '..', ...path);
const source = (path) => new Source(fs.readFileSync(path, 'utf8'), path);

const features = fs
  .readdirSync(inLibrary('src/operations'))
  .map((file) => [basename(file, '.graphql'), source(inLibrary('src/operations', file))]);
const schema = source(inLibrary('../../apps/api/schema.graphql'));
const modules = await modulesOf(schema, Object.fromEntries(features)).catch((error) => {
  console.error(String(error));
  process.exit(1);
});

const folder = inLibrary('src/generated');
fs.mkdirSync(folder, { recursive: true });
for (const file of fs.readdirSync(folder)) {
  if (!modules.has(basename(file, '.ts'))) fs.rmSync(join(folder, file));
}
for (const [feature, text] of modules) {
  const path = join(folder, `${feature}.ts`);
  // A file that is written again makes every compiler and watcher start again.
  if (!fs.existsSync(path) || fs.readFileSync(path, 'utf8') !== text) fs.writeFileSync(path, text);
}
