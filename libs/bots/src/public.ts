// `chaosforge/bots`. Every name here is promised to stay, and is listed in docs/bots.md.
export { POLICY_NAMES, createPolicy } from './policies/index.js';
export { playPractice } from './practice.js';
export { playRace } from './race/simulator.js';

export type { FilePolicy } from './outside/file-policy.js';
export type { Policy } from './policy.js';
