// Loaded into a server ahead of its own code. It shifts the one clock by the milliseconds in a file.
import { readFileSync } from 'node:fs';
import { DatabaseClock, later } from '@chaosforge/platform';

const { now } = DatabaseClock.prototype;

DatabaseClock.prototype.now = function () {
  return later(now.call(this), Number(readFileSync(process.env.CLOCK_SHIFT_FILE, 'utf8')));
};
