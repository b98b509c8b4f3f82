import type { DataSource } from 'typeorm';
import type { Queryable, ChangeBus } from '@chaosforge/platform';

/** Sorts before every id. */
export const NIL_ID = '00000000-0000-0000-0000-000000000000';

export interface BatchContext {
  database: DataSource;
  changes: ChangeBus;
  now: Date;
  /** Only runs queued at or after this. */
  since: Date | null;
  /** Where the last batch stopped. Null at the start. */
  position: string | null;
}

export interface Batch {
  /** Null if nothing was left to do. */
  position: string | null;
  done: number;
  faults: number;
}

/** Long work in short batches. A batch may be done twice, so doing it again changes nothing. */
export interface BulkTask {
  /** It runs in the request, so in a large table it is an estimate. */
  count(db: Queryable, since: Date | null): Promise<number>;
  doBatch(context: BatchContext): Promise<Batch>;
}
