import { workerData } from 'node:worker_threads';
import { rulesetOf } from '@chaosforge/content';
import { loadPolicy } from '../outside/spec.js';
import type { PolicyMaker } from '../policy.js';
import { serveJobs } from '../threads.js';
import type { ThreadData } from './compare.js';
import { playDuel } from './duel.js';

const { ruleset, policies, timeoutSeconds, ...terms } = workerData as ThreadData;
const rules = rulesetOf(ruleset);
if (!rules) throw new RangeError(`There is no ruleset ${ruleset}.`);

let pair: [PolicyMaker, PolicyMaker] | undefined;

serveJobs(async (seed: number) => {
  // Loaded within a job, so that a file's fault is reported as a policy's.
  pair ??= [
    await loadPolicy(policies[0], { timeoutSeconds }),
    await loadPolicy(policies[1], { timeoutSeconds }),
  ];
  return playDuel({ ...terms, rules }, pair, String(seed));
});
