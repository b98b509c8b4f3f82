#!/usr/bin/env node
import { existsSync } from 'node:fs';

// A clone has the projects themselves, and the installed package has what scripts/pack.js made.
const inClone = existsSync(new URL('../apps/cli', import.meta.url));
await import(`../${inClone ? 'apps' : 'dist/node_modules/@chaosforge'}/cli/bin/chaosforge.js`);
