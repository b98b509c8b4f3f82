import {
  ChangeBus,
  Clock,
  later,
  Log,
  metrics,
  rowOf,
  rowsOf,
  SECOND_MS,
} from '@chaosforge/platform';
import { Injectable } from '@nestjs/common';
import { DataSource, type EntityManager } from 'typeorm';

export const BEAT_INTERVAL_MS = SECOND_MS;

/** With no beat from any API for longer than this, there has been an outage. */
export const SILENCE_MS_MAX = 4 * BEAT_INTERVAL_MS;

/** The least that is left of a clock after an outage, for clients to connect again. */
const RECONNECT_MS = 15 * SECOND_MS;

/** Each API says here that it is serving. The first to do so after an outage gives the time back. */
@Injectable()
export class Heartbeat {
  constructor(
    private readonly database: DataSource,
    private readonly clock: Clock,
    private readonly changes: ChangeBus,
    private readonly log: Log,
  ) {}

  async beat(): Promise<void> {
    const now = this.clock.now();
    const unbroken = await rowsOf(
      this.database,
      'UPDATE race_heartbeat SET beat_at = greatest(beat_at, $1) WHERE beat_at > $2 RETURNING id',
      [now, later(now, -SILENCE_MS_MAX)],
    );
    if (unbroken.length > 0) return;

    const ids = await this.database.transaction((tx) => this.extendDeadlines(tx));
    if (ids.length === 0) return;
    this.changes.announce(ids.map((id) => `race:${id}` as const));
    metrics.racesExtended.inc(ids.length);
    this.log.warn({ count: ids.length }, 'races extended after an outage');
  }

  private async extendDeadlines(tx: EntityManager): Promise<string[]> {
    const { lastBeat } = await rowOf<{ lastBeat: Date }>(
      tx,
      `INSERT INTO race_heartbeat AS held VALUES (true, 'epoch')
       ON CONFLICT (id) DO UPDATE SET beat_at = held.beat_at RETURNING beat_at AS "lastBeat"`,
    );
    const now = this.clock.now();
    if (later(lastBeat, SILENCE_MS_MAX) > now) return [];
    await tx.query('UPDATE race_heartbeat SET beat_at = $1', [now]);
    const lost = '($1::timestamptz - least(greatest($2, phase_started_at), $1))';
    const extended = await rowsOf<{ id: string }>(
      tx,
      `UPDATE races SET deadline = greatest(deadline + ${lost}, $3),
         phase_started_at = phase_started_at + ${lost}, version = version + 1
       WHERE deadline IS NOT NULL RETURNING id`,
      [now, lastBeat, later(now, RECONNECT_MS)],
    );
    return extended.map(({ id }) => id);
  }
}
