export { lockRemovals } from './locks.js';
export { TABLES } from './tables.js';
