import { randomUUID } from 'node:crypto';
import type { DataSource } from 'typeorm';
import { DAY_MS, later, rowsOf } from '@chaosforge/platform';
import { lockRemovals } from '../database/locks.js';

const IDLE_MS_MAX = 30 * DAY_MS;
const PLAYERS_PER_SWEEP = 2_000;

/** The rows that make a guest worth keeping. `$2` is the start of the idle time. */
export const REASONS_TO_KEEP: readonly (readonly [table: string, condition: string])[] = [
  ['credentials', 'player_id = guest.id AND last_used_at >= $2'],
  ['runs', `player_id = guest.id AND status <> 'REJECTED'`],
  // Idle income does not count, as anyone who opens the hub gets it. All other hub use has a ledger row.
  ['ledger', `player_id = guest.id AND cause NOT LIKE 'idle:%'`],
  ['orbs', 'player_id = guest.id'],
  ['follows', 'follower_id = guest.id'],
  ['follows', 'followed_id = guest.id'],
  ['reports', 'player_id = guest.id AND outcome IS NULL'],
  ['reports', 'reporter_id = guest.id AND outcome IS NULL'],
  ['staff', 'player_id = guest.id'],
];

// OFFSET 0 keeps each of these a look-up by index. The planner might otherwise hash a whole table.
const HAS_NOTHING = [
  `password_hash IS NULL AND banned_at IS NULL AND created_at < $2 AND seals = '{}'`,
  ...REASONS_TO_KEEP.map(
    ([table, condition]) => `NOT EXISTS (SELECT FROM ${table} WHERE ${condition} OFFSET 0)`,
  ),
].join(' AND ');

/**
 * Deletes guests who have been away for 30 days and have nothing. The guests who stay would make
 * any search for the others ever longer, so it goes round the table a page at a time. It starts
 * anywhere, so that workers which restart often still get round.
 */
export class IdleGuests {
  private after: string = randomUUID();

  constructor(private readonly pageSize = PLAYERS_PER_SWEEP) {}

  /** Looks at the next page of players, and gives how many it deleted. */
  async sweep(database: DataSource, now: Date): Promise<number> {
    const page = await rowsOf<{ id: string }>(
      database,
      `SELECT id FROM (
         (SELECT id, 1 AS lap FROM players WHERE id > $1 ORDER BY id LIMIT $2)
         UNION ALL (SELECT id, 2 FROM players WHERE id <= $1 ORDER BY id LIMIT $2)) ahead
       ORDER BY lap, id LIMIT $2`,
      [this.after, this.pageSize],
    );
    this.after = page.at(-1)?.id ?? this.after;
    const idleSince = later(now, -IDLE_MS_MAX);

    return database.transaction(async (tx) => {
      await lockRemovals(tx);
      const locked = await rowsOf<{ id: string }>(
        tx,
        `SELECT guest.id FROM unnest($1::uuid[]) page (id), LATERAL (
           SELECT id FROM players guest WHERE id = page.id AND ${HAS_NOTHING}
           FOR UPDATE SKIP LOCKED) guest`,
        [page.map(({ id }) => id), idleSince],
      );
      if (locked.length === 0) return 0;
      // Asked again, to see whatever a guest did between that statement's start and its lock.
      const gone = await rowsOf(
        tx,
        `DELETE FROM players guest WHERE id = ANY($1) AND ${HAS_NOTHING} RETURNING id`,
        [locked.map(({ id }) => id), idleSince],
      );
      return gone.length;
    });
  }
}
