import { runAsProcess } from '@chaosforge/backend';
import { startWorker } from './start.js';

await runAsProcess(startWorker);
