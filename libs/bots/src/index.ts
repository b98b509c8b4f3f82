export { POLICY_NAMES, createPolicy, type PolicyName } from './policies/index.js';
export { randomAction } from './policies/random.js';
export type { Policy } from './policy.js';
export * from './practice.js';
