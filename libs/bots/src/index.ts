export { PolicyError } from './outside/policy-error.js';
export * from './outside/spec.js';
export { POLICY_NAMES, createPolicy, isPolicyName } from './policies/index.js';
export { randomAction } from './policies/random.js';
export * from './policy.js';
export * from './practice.js';

export { playBatch, type Batch } from './balance/batch.js';
export * from './balance/economy.js';
export { judgeGates, type GateResult } from './balance/gates.js';
export * from './balance/html.js';
export * from './balance/plan.js';
export * from './balance/pool.js';
export * from './balance/report.js';
export { playCareers } from './career/career.js';
export * from './career/report.js';

export * from './race/league.js';
export * from './race/simulator.js';
export * from './race/turn.js';

export { comparePolicies, type Comparison } from './compare/compare.js';
