export { CURRENT_RULESET_ID } from './current-ruleset-id.js';
export { cosmeticOf } from './hub/cosmetics.js';
export * from './hub/index.js';
export * from './hub/types.js';
export * from './rulesets.js';
export * from './text/cards.js';
export * from './text/effects.js';
export * from './text/phrase.js';
