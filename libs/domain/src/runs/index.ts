export * from './compaction.js';
export * from './daily.entity.js';
export * from './plays.js';
export * from './replay.js';
export * from './run.entity.js';
export * from './runs.js';
