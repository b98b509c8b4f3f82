#!/usr/bin/env node
import { existsSync } from 'node:fs';

if (!existsSync(new URL('../dist/index.js', import.meta.url))) {
  console.error('Chaosforge has not been built yet: run "npm run build".');
  process.exit(2);
}

const { main } = await import('../dist/index.js');
await main(process.argv.slice(2));
