import { TABLES } from '@chaosforge/domain/database';
import { runAsProcess } from '@chaosforge/platform';
import { startApi } from './start.js';

await runAsProcess({ name: 'api', tables: TABLES, start: startApi });
