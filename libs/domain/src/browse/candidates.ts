import { currentRuleset } from '@chaosforge/content';
import { rowOf, rowsOf, type Queryable } from '@chaosforge/platform';
import type { Position } from '@chaosforge/engine';
import { HAS_REPLAY } from '../runs/run.entity.js';
import type { Scope } from './scope.js';

/** As in the database's `search_keys`, which begins each of a run's keys with its block. */
const BLOCK_RUNS = 1_024;
const SEARCHED_BLOCKS_MAX = 512;

const COLUMNS = `id, submission, player_id, race_id, status, sealed, ruleset, chapter, mode, lineup, items,
  (result->'cleared')::boolean AS cleared`;

export interface Search extends Scope {
  playerId?: string | null;
  position?: Position | null;
  item?: string | null;
  cleared?: boolean | null;
}

interface Candidates {
  /** SQL for the runs, newest first. It is read lazily, so it needs a LIMIT. */
  sql: string;
  /** `$1` to `$3` of the statement that `sql` goes into. */
  parameters: [before: number, ...others: unknown[]];
  /** The oldest submission that `sql` covers, or 0 if it goes back to the first. */
  oldestCovered: number;
}

/**
 * The runs from before a submission that may match a search, found by the one index that narrows
 * it most. The caller still has to test each of them.
 */
export async function candidatesFor(
  db: Queryable,
  search: Search,
  from: number,
): Promise<Candidates> {
  const before = Math.min(from, await endOfRuleset(db, search));
  const terms = termsOf(search);
  if (search.playerId || terms.length === 0) {
    const condition = search.playerId ? 'player_id = $2' : `${HAS_REPLAY} AND $2::uuid IS NULL`;
    return {
      sql: `SELECT ${COLUMNS} FROM runs WHERE ${condition} AND submission < $1
              AND $3::text IS NULL ORDER BY submission DESC`,
      parameters: [before, search.playerId, null],
      oldestCovered: 0,
    };
  }

  const { newest } = await rowOf<{ newest: number | null }>(
    db,
    `SELECT max(submission) AS newest FROM runs WHERE ${HAS_REPLAY} AND submission < $1`,
    [before],
  );
  const top = Math.floor((newest ?? 0) / BLOCK_RUNS);
  const blocks = Array.from({ length: Math.min(top + 1, SEARCHED_BLOCKS_MAX) }, (_, i) => top - i);
  return {
    // The sums and the OFFSET keep the planner off the index of submissions, which narrows nothing.
    sql: `SELECT found.* FROM unnest($2::int[]) block, LATERAL (
            SELECT ${COLUMNS} FROM runs WHERE ${HAS_REPLAY} AND submission + 0 < $1
              AND search_keys(submission, chapter, mode, result, lineup, items) COLLATE "C"
                @> ARRAY(SELECT block || ' ' || term FROM unnest($3::text[]) term)
            ORDER BY submission + 0 DESC OFFSET 0) found`,
    parameters: [before, blocks, terms],
    oldestCovered: (top + 1 - blocks.length) * BLOCK_RUNS,
  };
}

/** The submission after a past ruleset's last run, so that later runs do not crowd out its own. */
async function endOfRuleset(db: Queryable, { ruleset }: Scope): Promise<number> {
  if (!ruleset || ruleset === currentRuleset.id) return Number.MAX_SAFE_INTEGER;
  // A range of one ruleset keeps the planner off the index of all rulesets' submissions.
  const [last] = await rowsOf<{ submission: number }>(
    db,
    `SELECT submission FROM runs WHERE ${HAS_REPLAY} AND ruleset BETWEEN $1 AND $1
     ORDER BY ruleset DESC, submission DESC LIMIT 1`,
    [ruleset],
  );
  return last ? last.submission + 1 : 0;
}

function termsOf({ chapter, mode, cleared, position, item }: Search): string[] {
  return Object.entries({ c: chapter, m: mode, o: cleared, p: position, i: item }).flatMap(
    ([letter, value]) => (value === null || value === undefined ? [] : `${letter}${value}`),
  );
}
