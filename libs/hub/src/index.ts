export * from './fatigue.js';
export * from './levels.js';
export * from './rewards.js';
