export * from './giveaways.js';
export * from './hub.entities.js';
export * from './hubs.js';
export * from './ledger.js';
export * from './orb-pictures.js';
export * from './poems.js';
