import { randomUUID } from 'node:crypto';
import { batchOf, Clock, later, rowsOf, SECOND_MS } from '@chaosforge/platform';
import { Injectable } from '@nestjs/common';
import { DataSource } from 'typeorm';

/** How long the spectators of a replica that has died are still counted. */
const LAPSE_MS = 10 * SECOND_MS;

/** How replicas tell each other how many are watching each run. */
@Injectable()
export class AudienceStore {
  private readonly replica = randomUUID();

  constructor(
    private readonly database: DataSource,
    private readonly clock: Clock,
  ) {}

  /** The spectators of each run on the other replicas. */
  async elsewhere(runIds: readonly string[]): Promise<number[]> {
    const rows = await rowsOf<{ runId: string; spectators: number }>(
      this.database,
      `SELECT wanted AS "runId", (
         SELECT coalesce(sum(spectators), 0) FROM audiences
         WHERE run_id = wanted AND replica <> $2 AND lapses_at > $3) AS spectators
       FROM ${batchOf('uuid')} wanted`,
      [runIds, this.replica, this.clock.now()],
    );
    const byRun = new Map(rows.map(({ runId, spectators }) => [runId, spectators]));
    return runIds.map((id) => byRun.get(id) ?? 0);
  }

  /** Replaces this replica's counts, which are by run, and clears away any that have lapsed. */
  async report(counts: ReadonlyMap<string, number>): Promise<void> {
    const now = this.clock.now();
    await this.database.query(
      `WITH cleared AS (
         DELETE FROM audiences WHERE (run_id, replica) IN (
           SELECT run_id, replica FROM audiences
           WHERE CASE WHEN replica = $1 THEN run_id <> ALL($2) ELSE lapses_at <= $4 END
           FOR UPDATE SKIP LOCKED))
       INSERT INTO audiences (run_id, spectators, replica, lapses_at)
       SELECT *, $1, $5 FROM unnest($2::uuid[], $3::int[])
       ON CONFLICT (run_id, replica) DO UPDATE
         SET spectators = excluded.spectators, lapses_at = excluded.lapses_at`,
      [this.replica, [...counts.keys()], [...counts.values()], now, later(now, LAPSE_MS)],
    );
  }
}
