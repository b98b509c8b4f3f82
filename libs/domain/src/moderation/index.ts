export type { AuditAct, AuditContext } from './audit.js';
export { BanReviews } from './ban-reviews.js';
export { BulkJobs } from './bulk-jobs.js';
export type {
  BulkJob,
  BulkJobKind,
  Complaint,
  Report,
  ReportOutcome,
  ReportTopic,
  Role,
} from './moderation.entities.js';
export { Moderation } from './moderation.js';
export { playTimeMs } from './pace.js';
export { RaceModeration } from './race-moderation.js';
export { ReportStore } from './report-store.js';
export { StaffStore } from './staff-store.js';
