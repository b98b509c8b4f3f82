import { isDraw, type Action } from '@chaosforge/engine';
import { batchOf, rowsOf, type Queryable } from '@chaosforge/platform';
import { drawLabels, keyMakerOf, keyOfSecret } from '@chaosforge/replay';
import { unpackPlay, type Play } from './compaction.js';
import { LOG } from './open-log.js';
import type { Run } from './run.entity.js';

export interface VisiblePlay extends Play {
  /** The keys that its race has released, or null if it is in none. */
  raceKeys: readonly string[] | null;
}

export interface PlayRequest {
  runId: string;
  viewerId: string | null;
}

/** Far more than a usual log, and little enough to read many at once. */
const SHORT_LOG_BYTES_MAX = 32 * 1024;

export function hasShortLog<Row extends Pick<Run, 'logBytes'>>(
  run: Row,
): run is Row & { logBytes: number } {
  return run.logBytes !== null && run.logBytes <= SHORT_LOG_BYTES_MAX;
}

type StoredPlay = VisiblePlay & { packed: Buffer | null; pending: Action[] | null };

const columnsFor = (viewerId: string): string => `
  ticket, ${LOG} AS actions, packed, (SELECT keys FROM races WHERE id = runs.race_id) AS "raceKeys",
  (SELECT pending FROM racers WHERE id = runs.id AND player_id = ${viewerId}) AS pending`;

/**
 * A run's ticket and log as one viewer may see them: only a racer is given their own actions of the
 * open phase. A log may take megabytes, so this reads one.
 */
export async function visiblePlayOf(
  db: Queryable,
  runId: string,
  viewerId: string | null,
): Promise<VisiblePlay | null> {
  const statement = `SELECT ${columnsFor('$2::uuid')} FROM runs WHERE id = $1`;
  const [row] = await rowsOf<StoredPlay>(db, statement, [runId, viewerId]);
  return row ? playIn(row) : null;
}

/** The same for many, in the order asked, with null for each whose log is not open and short. */
export async function shortPlaysOf(
  db: Queryable,
  wanted: readonly PlayRequest[],
): Promise<(VisiblePlay | null)[]> {
  const rows = await rowsOf<StoredPlay & { place: number }>(
    db,
    `SELECT place, play.ticket, actions, packed, "raceKeys", pending
     FROM ${batchOf('uuid', 'uuid')} WITH ORDINALITY AS wanted (run_id, viewer_id, place),
       LATERAL (SELECT ${columnsFor('wanted.viewer_id')} FROM runs
         WHERE id = wanted.run_id AND log_bytes <= ${SHORT_LOG_BYTES_MAX} LIMIT 1) play`,
    [wanted.map(({ runId }) => runId), wanted.map(({ viewerId }) => viewerId)],
  );
  const byPlace = new Map(rows.map((row) => [row.place, playIn(row)]));
  return wanted.map((_, index) => byPlace.get(index + 1) ?? null);
}

function playIn(row: StoredPlay): VisiblePlay {
  const { ticket, actions } = row.packed ? unpackPlay(row.packed) : row;
  return { ticket, actions: actions.concat(row.pending ?? []), raceKeys: row.raceKeys };
}

/**
 * The start's key, then one for each draw, but for a racer's commit in a phase that is still open.
 * The first of them, if `known` already, are not made again.
 */
export function visibleKeysOf(
  { secret, commonSecret }: Pick<Run, 'secret' | 'commonSecret'>,
  { ticket, actions, raceKeys }: VisiblePlay,
  known: readonly string[] = [],
): string[] {
  const labels = drawLabels(actions);
  if (raceKeys === null) {
    const keyOf = keyMakerOf({ ticket, secret, commonSecret });
    return labels.map((label, index) => known[index] ?? keyOf(label));
  }
  const [released, draws] = [raceKeys.values(), actions.filter(isDraw)];
  return labels.flatMap((label, index) =>
    draws[index - 1]?.type === 'reroll'
      ? (known[index] ?? keyOfSecret(secret, label))
      : (released.next().value ?? []),
  );
}
