import { parentPort } from 'node:worker_threads';
import { currentRulebook } from '@chaosforge/hub';
import { playCareers } from '../career/career.js';
import { playBatch } from './batch.js';
import type { Job } from './pool.js';

parentPort?.on('message', (job: Job) => {
  parentPort?.postMessage(
    'policy' in job ? playBatch(currentRulebook.rules, job) : playCareers(currentRulebook, job),
  );
});
