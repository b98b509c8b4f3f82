export * from './backoff.js';
export type * from './operation.js';
export * from './race-seat.js';
export * from './ranked-run.js';
export * from './run-api.js';
export * from './transport.js';
