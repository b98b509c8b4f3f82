import { workerData } from 'node:worker_threads';
import { hubRules, rulesetOf } from '@chaosforge/content';
import { playCareers } from '../career/career.js';
import { loadPolicy } from '../outside/spec.js';
import { isSimulatedPolicy } from '../policies/index.js';
import { serveJobs } from '../threads.js';
import { playBatch, playOutsideBatch } from './batch.js';
import type { Job, ThreadData } from './pool.js';

const { ruleset, timeoutSeconds } = workerData as ThreadData;
const rules = rulesetOf(ruleset);
if (!rules) throw new RangeError(`There is no ruleset ${ruleset}.`);

serveJobs(async (job: Job) => {
  if (!('policy' in job)) return playCareers({ rules, hubRules }, job);
  const { policy } = job;
  if (isSimulatedPolicy(policy)) return playBatch(rules, { ...job, policy });
  return playOutsideBatch(rules, job, await loadPolicy(policy, { timeoutSeconds }));
});
