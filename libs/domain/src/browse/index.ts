export * from './run-search.js';
export type { Scope } from './scope.js';
export * from './view-counter.js';
