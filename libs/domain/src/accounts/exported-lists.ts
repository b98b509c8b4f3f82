import { rowsOf, selectionOf } from '@chaosforge/platform';
import type { DataSource } from 'typeorm';
import { boardWithId, type Badge } from '../boards/index.js';
import { scheduleOf } from '../boards/seasons.js';
import { LedgerRow } from '../hub/hub.entities.js';
import { shownChange } from '../ratings/rating-store.js';
import { RatingChange } from '../ratings/rating.entities.js';
import { unpackPlay, type Play } from '../runs/compaction.js';
import { publishedCommonSecret, publishedSecret } from '../runs/disclosure.js';
import { IS_OPEN_ALONE, Run } from '../runs/run.entity.js';
import { playOf } from '../runs/runs.js';

/* The parts of an export that grow for as long as a player plays. Each is read as it is sent. */

const ROWS_PER_BATCH = 200;

/** A larger log is read by itself. */
const SMALL_PACKED_BYTES_MAX = 8 * 1024;

// prettier-ignore
const RUN = [
  'id', 'status', 'mode', 'chapter', 'startedAt', 'queuedAt', 'submission', 'sealed', 'secret',
  'commonSecret', 'result', 'rewards', 'rejection', 'receipt', 'raceId',
] as const;

type StoredRun = Pick<Run, (typeof RUN)[number] | 'packed'>;

export async function* badgesWon(db: DataSource, playerId: string): AsyncGenerator<object> {
  const schedule = await scheduleOf(db);
  const badges = inBatches<Badge>(
    db,
    `SELECT board_id AS "boardId", run_id AS "runId", rank, awarded_at AS "awardedAt" FROM badges
     WHERE player_id = $1 AND board_id > $2 ORDER BY board_id`,
    playerId,
    ({ boardId }) => boardId,
  );
  for await (const { boardId, ...badge } of badges) {
    yield { board: boardWithId(boardId, schedule), ...badge };
  }
}

export function ledgerRows(db: DataSource, playerId: string): AsyncGenerator<object> {
  return inBatches<LedgerRow>(
    db,
    `SELECT ${selectionOf(db, LedgerRow)} FROM ledger
     WHERE player_id = $1 AND serial > $2 ORDER BY serial`,
    playerId,
    ({ serial }) => serial,
  );
}

/** The races that have ended, in that order. Each has a run among `runsPlayed`. */
export function racesRun(db: DataSource, playerId: string): AsyncGenerator<object> {
  return inBatches<{ submission: number }>(
    db,
    `SELECT race_id AS "raceId", id AS "runId", submission, race.*, racer.* FROM runs,
       LATERAL (SELECT kind, status, ended_at AS "endedAt" FROM races WHERE id = runs.race_id LIMIT 1) race,
       LATERAL (SELECT fate, outcomes FROM racers WHERE id = runs.id LIMIT 1) racer
     WHERE player_id = $1 AND race_id IS NOT NULL AND submission > $2 ORDER BY submission`,
    playerId,
    ({ submission }) => submission,
  );
}

export async function* ratingChanges(db: DataSource, playerId: string): AsyncGenerator<object> {
  const changes = inBatches<RatingChange>(
    db,
    `SELECT ${selectionOf(db, RatingChange)} FROM rating_changes
     WHERE player_id = $1 AND number > $2 ORDER BY number`,
    playerId,
    ({ number }) => number,
  );
  for await (const change of changes) yield shownChange(change);
}

/** In the order submitted, and then the open one. A run in a race is there once that has ended. */
export async function* runsPlayed(db: DataSource, playerId: string): AsyncGenerator<object> {
  const runs = `SELECT ${selectionOf(db, Run, RUN)},
      CASE WHEN octet_length(packed) <= ${SMALL_PACKED_BYTES_MAX} THEN packed END AS packed
    FROM runs WHERE player_id = $1`;
  const ended = inBatches<StoredRun>(
    db,
    `${runs} AND submission > $2 ORDER BY submission`,
    playerId,
    ({ submission }) => submission,
  );
  for await (const run of ended) yield await exportedRun(db, run);
  const [open] = await rowsOf<StoredRun>(db, `${runs} AND ${IS_OPEN_ALONE}`, [playerId]);
  if (open) yield await exportedRun(db, open);
}

async function exportedRun(db: DataSource, run: StoredRun): Promise<object> {
  const { id, status, mode, chapter, startedAt, queuedAt, sealed, result, rewards } = run;
  const summary = { id, status, mode, chapter, startedAt, submittedAt: queuedAt, sealed };
  if (sealed) return { ...summary, result, rewards };
  const { packed, rejection, receipt } = run;
  const play: Play | null = packed ? unpackPlay(packed) : await playOf(db, id);
  const secrets = { secret: publishedSecret(run), commonSecret: publishedCommonSecret(run) };
  return { ...summary, result, rewards, rejection, ...play, ...secrets, receipt };
}

/** The statement takes the player, and the place after which a batch begins. */
async function* inBatches<Row extends object>(
  db: DataSource,
  statement: string,
  playerId: string,
  placeOf: (row: Row) => number | null,
): AsyncGenerator<Row> {
  for (let after: number | null = 0; after !== null;) {
    const rows: Row[] = await rowsOf(db, `${statement} LIMIT ${ROWS_PER_BATCH}`, [playerId, after]);
    yield* rows;
    const last = rows[ROWS_PER_BATCH - 1];
    after = last ? placeOf(last) : null;
  }
}
