export { LOG_BYTES_MAX, parseBatch } from './batch.js';
export { compacted, lineupOf, packPlay, type Play } from './compaction.js';
export {
  hasReplay,
  isPublished,
  isWatchable,
  maySeePlay,
  noReplay,
  publishedCommonSecret,
  publishedSecret,
} from './disclosure.js';
export { hasExpired } from './expiry.js';
export { RunLifeCycle, RunTransitions } from './life-cycle.js';
export { withLastBatch } from './open-log.js';
export * from './replay-store.js';
export { RunLogs } from './run-logs.js';
export { RunStarter } from './run-starter.js';
export * from './run-store.js';
export { Run, type RunStatus } from './run.entity.js';
export { hasNoRuns, lockRun, runsWithLogs, type RunWithLog } from './runs.js';
export * from './void-run.js';
export { hasShortLog, visibleKeysOf, type VisiblePlay } from './visible-play.js';
