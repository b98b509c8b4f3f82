export { POLICY_NAMES, createPolicy, type PolicyName } from './policies/index.js';
export { randomAction } from './policies/random.js';
export type { Policy } from './policy.js';
export * from './practice.js';

export { playBatch } from './balance/batch.js';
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
