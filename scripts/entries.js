import * as fs from 'node:fs';
import { join } from 'node:path';
import { ROOT } from './run.js';

export const DIST = join(ROOT, 'dist');

/**
 * Empties dist, and writes the files that the root package exports: `chaosforge/engine` is
 * `@chaosforge/engine/public`. Node lets no export point into node_modules, where the projects are.
 */
export function writeEntries() {
  const { exports } = JSON.parse(fs.readFileSync(join(ROOT, 'package.json'), 'utf8'));
  fs.rmSync(DIST, { recursive: true, force: true });
  fs.mkdirSync(DIST, { recursive: true });
  for (const [entry, files] of Object.entries(exports)) {
    if (!files.types) continue;
    const text = `export * from '@chaosforge/${entry.slice('./'.length)}/public';\n`;
    for (const file of Object.values(files)) fs.writeFileSync(join(ROOT, file), text);
  }
}
