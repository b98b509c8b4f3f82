import { TABLES } from '@chaosforge/domain/database';
import { runAsProcess } from '@chaosforge/platform';
import { signingKeyOf, startWorker } from './start.js';

await runAsProcess({ name: 'worker', tables: TABLES, check: signingKeyOf, start: startWorker });
