import type { DataSource } from 'typeorm';
import type { Queryable, ChangeBus } from '@chaosforge/platform';
import type { BulkJob } from './moderation.entities.js';

/** Sorts before every id. */
export const NIL_ID = '00000000-0000-0000-0000-000000000000';

export interface BatchContext extends Pick<BulkJob, 'since' | 'position'> {
  database: DataSource;
  changes: ChangeBus;
  now: Date;
}

export interface Batch {
  /** Null if nothing was left to do. */
  position: string | null;
  done: number;
  faults: number;
}

/** Long work in short batches. A batch may be done twice, so doing it again must change nothing. */
export interface BulkTask {
  /** It runs in the request, so in a large table it is an estimate. */
  count(db: Queryable, since: Date | null): Promise<number>;
  doBatch(context: BatchContext): Promise<Batch>;
}
