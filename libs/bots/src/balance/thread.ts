import { parentPort, workerData } from 'node:worker_threads';
import { hubRules, rulesetOf } from '@chaosforge/content';
import { playCareers } from '../career/career.js';
import { playBatch } from './batch.js';
import type { Job } from './pool.js';

const rules = rulesetOf(workerData as number);
if (!rules) throw new RangeError(`There is no ruleset ${String(workerData)}.`);

parentPort?.on('message', (job: Job) => {
  parentPort?.postMessage(
    'policy' in job ? playBatch(rules, job) : playCareers({ rules, hubRules }, job),
  );
});
