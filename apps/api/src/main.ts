import { runAsProcess } from '@chaosforge/backend';
import { startApi } from './start.js';

await runAsProcess({ name: 'api', start: startApi });
