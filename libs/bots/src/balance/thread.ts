import { parentPort } from 'node:worker_threads';
import { currentRuleset } from '@chaosforge/content';
import { playBatch } from './batch.js';
import type { Batch } from './batch.js';

parentPort?.on('message', (batch: Batch) => {
  parentPort?.postMessage(playBatch(currentRuleset, batch));
});
