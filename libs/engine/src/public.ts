// `chaosforge/engine`. Every name here is promised to stay, and is listed in docs/bots.md.
export { isDraw } from './actions.js';
export { firstFit } from './grid.js';
export { kitsOf, squadUpkeepOf } from './loadout/kit.js';
export { freeCellsOf } from './loadout/pieces.js';
export { foeStatsOf } from './battle/monsters.js';
export { plainestMoveOf } from './race/plainest-move.js';
export { legalActionsOf } from './run/legal.js';
export { priceOf, rerollCostOf, saleValueOf } from './run/prices.js';
export { resultOf } from './run/result.js';
export { startRun } from './run/start.js';
export { refusalOf, step } from './run/step.js';

export type { Action, Refusal } from './actions.js';
export type { Kit } from './loadout/kit.js';
export type { Ruleset } from './rules/ruleset.js';
export type { RunResult, RunState, Ticket } from './state.js';
