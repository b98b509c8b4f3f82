// An entry point of its own, so that `openskill` stays out of the site's bundle.
export * from './house-bots.js';
export * from './rating.js';
