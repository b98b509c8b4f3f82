import { runAsProcess } from '@chaosforge/backend';
import { signingKeyOf, startWorker } from './start.js';

await runAsProcess({ name: 'worker', check: signingKeyOf, start: startWorker });
