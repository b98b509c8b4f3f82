export { BackendModule, openBackend, type Backend, type Part, type Service } from './backend.js';
export { Clock, DAY_MS, HOUR_MS, later, MINUTE_MS, SECOND_MS } from './clock.js';
export { Config, loadConfig, newSigningKey, SETTING_NAMES } from './config.js';
export { LIMITS, settingOf, type Limit, type LimitName } from './limits.js';
export { endsWithin } from './deadline.js';
export { Log, nestLogger } from './log.js';
export { runAsProcess } from './process.js';
export { cannotListen, SetupError } from './setup-error.js';

export { backUp } from './backup/back-up.js';
export { countOpenRuns, hasReceivedMove, receiveMove } from './backup/move.js';
export { voidOpenRuns } from './backup/open-runs.js';
export { openBackup } from './backup/reader.js';
export { restore } from './backup/restore.js';
export { withMigrated } from './backup/with-migrated.js';

export * from './keys/revocations.js';
export * from './keys/sign-again.js';
export * from './keys/signing-keys.js';

export { Health } from './monitoring/health.js';
export { metrics } from './monitoring/metrics.js';
export { Monitor } from './monitoring/monitor.js';
export { watchdog } from './monitoring/watchdog.js';

export { connect } from './database/data-source.js';
export { DatabaseClock, databaseTime } from './database/database-clock.js';
export { lockRemovals } from './database/locks.js';
export {
  explainedToOperator,
  isDatabaseFault,
  isOutage,
  refersToDeletedRow,
} from './database/errors.js';
export { finderById, selectionOf } from './database/find.js';
export { migrate, schemaDrift } from './database/migrate.js';
export { isUniqueViolation, rowOf, rowsOf, type Queryable } from './database/sql.js';

export { boardTopics, Changes, type Topic } from './queue/changes.js';
export { OrbQueue, RunQueue, type IdJob } from './queue/run-queue.js';

export { Credential } from './players/credential.entity.js';
export { continueErasures, notErased } from './players/erasures.js';
export { Follow } from './players/follow.entity.js';
export { IdleGuests } from './players/idle-guests.js';
export * from './players/name-keys.js';
export * from './players/names.js';
export { lockPlayer, Player } from './players/player.entity.js';
export { fatigueAt, grantSeals, mergeFatigue } from './players/progress.js';

export { Daily } from './daily/daily.entity.js';
export { LedgerRow } from './ledger/ledger-row.entity.js';
export { post } from './ledger/ledger.js';
export * from './runs/compaction.js';
export * from './runs/plays.js';
export * from './runs/run.entity.js';
export * from './runs/runs.js';
export { unsignedReplay } from './runs/replay.js';
export { SigningKey } from './runs/signing-key.entity.js';

export * from './moderation/audit.js';
export * from './moderation/bulk-jobs.js';
export * from './moderation/moderation.js';
export * from './moderation/pace.js';
export * from './moderation/reports.js';
export * from './moderation/roles.js';

export * from './hub/giveaways.js';
export * from './hub/hub.entities.js';
export * from './hub/hubs.js';
export * from './hub/poems.js';
export * from './hub/void-run.js';

export { pastPeriods } from './boards/archive.js';
export { attemptsOf } from './boards/attempts.js';
export { Badge } from './boards/badge.entity.js';
export * from './boards/badges.js';
export * from './boards/board.js';
export { boardIdsOf, enterRun } from './boards/entries.js';
export * from './boards/export.js';
export * from './boards/histogram.js';
export * from './boards/period.js';
export { FOLD_INTERVAL_MS, foldDeltas } from './boards/ranges.js';
export * from './boards/ranks.js';
export * from './boards/rebuild-entries.js';
export { recountRanges } from './boards/recount.js';
export { dropRecords, recordsOf, restoreRecords } from './boards/records.js';
export * from './boards/seasons.js';
export { SORT_KEY_BYTES, sortKeysOf, valueIn } from './boards/sort-key.js';
