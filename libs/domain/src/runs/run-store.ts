import type { Ticket } from '@chaosforge/engine';
import { batched, rowsOf, selectionOf, withKeys, type Queryable } from '@chaosforge/platform';
import { Injectable } from '@nestjs/common';
import { DataSource } from 'typeorm';
import { notErased } from '../players/erasures.js';
import { unpackTicket } from './compaction.js';
import { PLAYER_IS_WATCHABLE } from './disclosure.js';
import { LAST_BATCH } from './open-log.js';
import { IS_OPEN_ALONE, Run } from './run.entity.js';
import {
  hasShortLog,
  shortPlaysOf,
  visiblePlayOf,
  type PlayRequest,
  type VisiblePlay,
} from './visible-play.js';

// prettier-ignore
const SUMMARY = [
  'id', 'playerId', 'status', 'ruleset', 'mode', 'chapter', 'sealed', 'ticket', 'secret',
  'commonSecret', 'actionCount', 'startedAt', 'queuedAt', 'submission', 'result', 'rewards',
  'rejection', 'lineup', 'views', 'abandoned', 'expiresAt', 'raceId', 'day', 'lastDrawAt', 'logBytes',
] as const;

/** The columns that a query about a run needs, which leave out its log. */
export type RunSummary = Pick<Run, (typeof SUMMARY)[number]> & {
  playerIsWatchable: boolean;
  /** Only a run that is read by its id has it, so that its spectators need not read the log at each draw. */
  lastBatch?: string | null;
};

/** Far more than the largest ticket takes of a packed run. */
const PACKED_TICKET_BYTES_MAX = 16 * 1024;

/** Reads runs, many in one statement. What may be shown of each is decided in `disclosure.ts`. */
@Injectable()
export class RunStore {
  private readonly summary: string;
  private readonly shortPlay = batched((wanted: readonly PlayRequest[]) =>
    shortPlaysOf(this.database, wanted),
  );

  constructor(private readonly database: DataSource) {
    this.summary = `${selectionOf(database, Run, SUMMARY)},
      ${PLAYER_IS_WATCHABLE} AS "playerIsWatchable"`;
  }

  summaries(ids: readonly string[]): Promise<RunSummary[]> {
    const statement = `SELECT ${this.summary}, ${LAST_BATCH} AS "lastBatch"
      FROM ${withKeys('runs')} WHERE ${notErased('runs')}`;
    return rowsOf(this.database, statement, [ids]);
  }

  /** A run as a transaction has left it. */
  async summaryIn(tx: Queryable, id: string): Promise<RunSummary | undefined> {
    return (
      await rowsOf<RunSummary>(tx, `SELECT ${this.summary} FROM runs WHERE id = $1`, [id])
    )[0];
  }

  openRunsOf(playerIds: readonly string[]): Promise<RunSummary[]> {
    return this.select(this.summary, `player_id = ANY($1) AND ${IS_OPEN_ALONE}`, playerIds);
  }

  /** Each player's attempt at a day's Daily, in the order asked. */
  async dailyRuns(
    wanted: readonly { day: string; playerId: string }[],
  ): Promise<(RunSummary | null)[]> {
    const rows = await rowsOf<RunSummary & { place: number }>(
      this.database,
      `SELECT ${this.summary}, place
       FROM unnest($1::date[], $2::uuid[]) WITH ORDINALITY AS wanted (day, player_id, place)
         JOIN runs USING (day, player_id) WHERE runs.day IS NOT NULL`,
      [wanted.map(({ day }) => day), wanted.map(({ playerId }) => playerId)],
    );
    const byPlace = new Map(rows.map((row) => [row.place, row]));
    return wanted.map((_, index) => byPlace.get(index + 1) ?? null);
  }

  items(ids: readonly string[]): Promise<Pick<Run, 'id' | 'items'>[]> {
    return this.select('id, items', 'id = ANY($1)', ids);
  }

  /** The tickets of packed runs, without their logs. */
  async packedTickets(ids: readonly string[]): Promise<{ id: string; ticket: Ticket }[]> {
    const rows = await this.select<{ id: string; start: Buffer }>(
      `id, substring(packed FOR ${PACKED_TICKET_BYTES_MAX}) AS start`,
      'id = ANY($1) AND packed IS NOT NULL',
      ids,
    );
    return rows.map(({ id, start }) => ({ id, ticket: unpackTicket(start) }));
  }

  /** Short logs that are asked for together share a statement, and a long one has its own. */
  async play(run: RunSummary, viewerId: string | null): Promise<VisiblePlay | null> {
    const short = hasShortLog(run) ? await this.shortPlay({ runId: run.id, viewerId }) : null;
    return short ?? visiblePlayOf(this.database, run.id, viewerId);
  }

  private select<Row extends object>(
    columns: string,
    condition: string,
    keys: readonly string[],
  ): Promise<Row[]> {
    return rowsOf(this.database, `SELECT ${columns} FROM runs WHERE ${condition}`, [keys]);
  }
}
