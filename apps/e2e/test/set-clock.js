// Loaded into a server ahead of its own code. It shifts the one clock by the milliseconds in a file.
import { readFileSync } from 'node:fs';
import { Clock } from '@chaosforge/backend';

Clock.prototype.now = () =>
  new Date(Date.now() + Number(readFileSync(process.env.CLOCK_SHIFT_FILE, 'utf8')));
