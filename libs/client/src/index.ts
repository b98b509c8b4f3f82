export * from './backoff.js';
export type * from './operation.js';
export * from './ranked-run.js';
export * from './run-api.js';
export type { RunSetup } from './scalars.js';
export * from './transport.js';
