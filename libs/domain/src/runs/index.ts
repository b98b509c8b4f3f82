export * from './compaction.js';
export * from './daily.entity.js';
export * from './life-cycle.js';
export * from './plays.js';
export * from './replay.js';
export * from './run.entity.js';
export * from './runs.js';
export * from './void-run.js';
