import { renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

/** A clock for a server that is started with `env`, which can be moved while the server runs. */
export function shiftedClock(folder) {
  const file = join(folder, 'shift');
  return {
    env: {
      NODE_OPTIONS: `--import ${new URL('set-clock.js', import.meta.url)}`,
      CLOCK_SHIFT_FILE: file,
    },
    shiftBy(ms) {
      writeFileSync(`${file}.new`, String(ms));
      renameSync(`${file}.new`, file);
    },
  };
}
