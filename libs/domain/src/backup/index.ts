export * from './back-up.js';
export * from './move.js';
export { voidOpenRuns } from './open-runs.js';
export * from './reader.js';
export { restore } from './restore.js';
export * from './with-migrated.js';
