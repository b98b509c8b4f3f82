export * from './run-search.js';
export type { Scope } from './scope.js';
