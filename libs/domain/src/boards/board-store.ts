import { later, rowsOf } from '@chaosforge/platform';
import { Injectable } from '@nestjs/common';
import { DataSource } from 'typeorm';
import { boardId, type Board } from './board.js';
import { dayAt, periodAt, type Period, type Schedule } from './period.js';
import { boundAt, SECTIONS, valueIn } from './sort-key.js';

/** The entries whose value is at least `from` and under `to`. */
interface Bucket {
  from: number;
  to: number;
  count: number;
}

const totalBefore = (day: string): string => `coalesce((
  SELECT total FROM attempt_totals WHERE player_id = player AND scope = counted AND day < ${day}
  ORDER BY day DESC LIMIT 1), 0)`;

/** Reads what a board shows beside its entries, which `RankStore` reads. */
@Injectable()
export class BoardStore {
  constructor(private readonly database: DataSource) {}

  /** Up to `count` earlier periods of the same kind that have boards, newest first. */
  async pastPeriods(before: Period, count: number, schedule: Schedule): Promise<Period[]> {
    // Skips from period to period along the index, where DISTINCT would read each of their boards.
    const rows = await rowsOf<{ endsAt: Date }>(
      this.database,
      `WITH RECURSIVE past AS (
         SELECT max(ends_at) AS ended FROM boards WHERE period_kind = $1 AND ends_at <= $2
         UNION ALL
         SELECT (SELECT max(ends_at) FROM boards WHERE period_kind = $1 AND ends_at < ended)
         FROM past WHERE ended IS NOT NULL)
       SELECT ended AS "endsAt" FROM past WHERE ended IS NOT NULL LIMIT $3`,
      [before.kind, before.startsAt, count],
    );
    return rows.map(({ endsAt }) => periodAt(before.kind, later(endsAt, -1), schedule));
  }

  /**
   * How many runs each player has ended for each board. For the commanders' board, all of them. A
   * trigger keeps running totals by day, so a count is the difference of two rows.
   */
  async attemptsOf(wanted: readonly { board: Board; playerId: string }[]): Promise<number[]> {
    const boards = wanted.map(({ board }) => board);
    const rows = await rowsOf<{ attempts: number }>(
      this.database,
      `SELECT ${totalBefore('ends')} - ${totalBefore('starts')} AS attempts
       FROM unnest($1::uuid[], $2::text[], $3::date[], $4::date[])
         WITH ORDINALITY AS wanted (player, counted, starts, ends, place)
       ORDER BY place`,
      [
        wanted.map(({ playerId }) => playerId),
        boards.map(scopeOf),
        boards.map(({ period: { startsAt } }) => (startsAt ? dayAt(startsAt).key : '-infinity')),
        boards.map(({ period: { endsAt } }) => (endsAt ? dayAt(endsAt).key : 'infinity')),
      ],
    );
    return rows.map(({ attempts }) => attempts);
  }

  /** The board's records, newest first. */
  recordsOf(board: Board, count: number): Promise<{ runId: string; setAt: Date }[]> {
    return rowsOf(
      this.database,
      `SELECT run_id AS "runId", queued_at AS "setAt" FROM (
         SELECT run_id, queued_at, sort_key, record.submission,
           min(record.submission) OVER (ORDER BY sort_key) AS earliest
         FROM board_records record
           JOIN runs run ON run.id = record.run_id AND run.status = 'VERIFIED'
           JOIN players player ON player.id = record.player_id AND player.banned_at IS NULL
         WHERE board_id = $1
       ) offered WHERE submission = earliest ORDER BY sort_key LIMIT $2`,
      [boardId(board), count],
    );
  }

  /**
   * At most `bucketsMax` buckets of equal width that cover the board. Each count is a difference of
   * ranks, so the cost does not grow with the board.
   */
  async histogramOf(board: Board, bucketsMax: number): Promise<Bucket[]> {
    const values = await this.extremeValues(board);
    if (values.length === 0) return [];
    const lowest = Math.min(...values);
    const span = Math.max(...values) + 1 - lowest;
    const width = Math.ceil(span / bucketsMax);
    const edges = Array.from({ length: Math.ceil(span / width) + 1 }, (_, i) => lowest + i * width);

    const rows = await rowsOf<{ edge: number; passed: number }>(
      this.database,
      `SELECT edge, sum(entries_before($1, bound)) AS passed
       FROM unnest($2::bigint[], $3::bytea[]) AS given (edge, bound) GROUP BY edge ORDER BY edge`,
      [
        boardId(board),
        SECTIONS.flatMap(() => edges),
        SECTIONS.flatMap((section) => edges.map((edge) => boundAt(board.kind, section, edge))),
      ],
    );
    return rows.flatMap((lower, index) => {
      const upper = rows[index + 1];
      if (!upper) return [];
      return { from: lower.edge, to: upper.edge, count: Math.abs(upper.passed - lower.passed) };
    });
  }

  /** The values at both ends of each section. */
  private async extremeValues(board: Board): Promise<number[]> {
    const end = (direction: string): string =>
      `(SELECT sort_key FROM board_entries WHERE board_id = $1 AND sort_key >= low AND sort_key < high
        ORDER BY sort_key ${direction} LIMIT 1)`;
    const rows = await rowsOf<{ key: Buffer }>(
      this.database,
      `SELECT sort_key AS key FROM unnest($2::bytea[], $3::bytea[]) AS section (low, high),
         LATERAL (${end('ASC')} UNION ALL ${end('DESC')}) ends`,
      [
        boardId(board),
        SECTIONS.map((section) => Buffer.of(section)),
        SECTIONS.map((section) => Buffer.of(section + 1)),
      ],
    );
    return rows.map(({ key }) => valueIn(board.kind, key));
  }
}

function scopeOf(board: Board): string {
  return board.kind === 'MERIT' ? '' : `${board.ruleset} ${board.mode} ${board.chapter}`;
}
