export * from './audience-store.js';
export * from './live-listings.js';
export * from './race-listings.js';
