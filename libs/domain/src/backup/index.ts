export * from './back-up.js';
export * from './move.js';
export * from './open-runs.js';
export * from './reader.js';
export * from './restore.js';
export * from './with-migrated.js';
