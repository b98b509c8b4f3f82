/*
 * const fights = fightsOf({ ticket, actions, keys });
 * const floors = fights.map(reviewFloor);
 * const fatal = fatalFightOf(fights);
 * const rescue = fatal && defeatOf(fatal.state).rescue;
 */
export { fatalFightOf, fightsOf, type Fight } from './fights.js';
export { reviewFloor, type FloorReview } from './floor.js';
export { MARGIN_MAX, marginsOf, type Margins } from './margin.js';
export { mistakesOf } from './mistakes.js';
export type { Move } from './moves/move.js';
export { defeatOf, type Defeat } from './rescue.js';
export { reviewRun, type Review } from './review.js';
