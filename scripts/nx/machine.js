// Prints what a test's result depends on besides files, for Nx to hash: settings, and the programs
// that are installed. A folder's date changes when a program in it comes, goes or is upgraded.
import { existsSync, statSync } from 'node:fs';
import { delimiter } from 'node:path';

const SETTING = /^(CI|TZ|NODE_ENV|NODE_OPTIONS|DATABASE_URL|REDIS_URL|CHAOSFORGE_.*)$/;
const OFF_PATH = ['/usr/sbin', '/usr/lib/postgresql', '.tools/conda/bin', '.tools/debian/usr/bin'];

const settings = Object.entries(process.env).filter(([name]) => SETTING.test(name));
const folders = [...new Set([...process.env.PATH.split(delimiter), ...OFF_PATH])]
  .filter((folder) => !folder.includes('node_modules') && existsSync(folder))
  .map((folder) => [folder, statSync(folder).mtimeMs]);
console.log(JSON.stringify([process.version, settings.sort(), folders]));
