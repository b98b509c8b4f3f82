// Loaded into a server ahead of its own code. It sets the machine's clock, as Node sees it, ahead
// by the milliseconds in a file.
import { readFileSync } from 'node:fs';

const { now } = Date;
const skewed = () => now() + Number(readFileSync(process.env.DATE_SKEW_FILE, 'utf8'));

Date.now = skewed;
globalThis.Date = new Proxy(Date, {
  construct: (target, given, maker) =>
    Reflect.construct(target, given.length > 0 ? given : [skewed()], maker),
});
