export * from './rulesets.js';
export * from './text/cards.js';
export * from './text/effects.js';
export * from './text/phrase.js';
