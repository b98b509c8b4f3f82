// What the engine's tests need from here: a ruleset to play by, and builders of runs and effects.
export { currentRuleset, rulesetOf } from '../../src/index.js';
export * from '../../src/kit/effects.js';
export * from './battles.js';
export * from './fixtures.js';
export * from './runs.js';
