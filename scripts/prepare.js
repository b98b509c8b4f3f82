// npm runs this to pack the project and to install it from git. It also runs it for `npm install`
// and `npx chaosforge` in a clone, which need no package and should not wait for a build.
import { join } from 'node:path';
import { install } from './install.js';
import { pack } from './pack.js';
import { buildProduct, ROOT } from './run.js';

const { npm_command: command, INIT_CWD: calledFrom = ROOT } = process.env;

if (['pack', 'publish'].includes(command) || !join(calledFrom, '/').startsWith(ROOT)) {
  install();
  buildProduct();
  pack();
}
