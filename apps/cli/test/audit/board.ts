import { currentRuleset } from '@chaosforge/content';
import { ALL_TIME, boardId } from '@chaosforge/domain/boards';
import { rankedPlays } from './server.js';

/** Six plays, best first, with one that beats them all and one that beats none. */
export const [BETTER, ...PLAYS] = rankedPlays(8);
export const WORSE = PLAYS.pop();

export const BOARD = boardId({
  ...{ kind: 'SCORE', ruleset: currentRuleset.id, mode: 'ARENA', chapter: 1 },
  ...{ league: 'HUMAN', period: ALL_TIME },
});

export const holds = (entries) => ({ status: 0, entries, valid: entries, mismatches: [] });
export const fails = (entries, valid, ...mismatches) => ({ status: 1, entries, valid, mismatches });

/** SQL for a sort key that follows a run's own, and comes before any lesser result. */
export const justBelow = ({ runId }) =>
  `(SELECT overlay(score_key PLACING '\\x7f' FROM 10) FROM runs WHERE id = '${runId}')`;

/** Each test starts with new players' `rows` for `PLAYS`, and may tamper with them in the database. */
export function useBoard({ sql, submit }) {
  const rows = [];
  beforeEach(async () => {
    await sql('UPDATE players SET banned_at = now()');
    await sql('DELETE FROM board_entries');
    rows.splice(0, Infinity, ...(await submit(...PLAYS)));
  });

  const ofPlayer = `board_id = ${BOARD} AND player_id = $1`;
  return {
    rows,
    deleteRow: ({ playerId }) => sql(`DELETE FROM board_entries WHERE ${ofPlayer}`, playerId),
    changeRow: ({ playerId }, change, ...values) =>
      sql(`UPDATE board_entries SET ${change} WHERE ${ofPlayer}`, playerId, ...values),
    /** The new row is second. */
    insertRow: (playerId, runId) =>
      sql(
        `INSERT INTO board_entries VALUES (${BOARD}, $1, $2, ${justBelow(rows[0])})`,
        ...[playerId, runId],
      ),
  };
}

/** An option of `audit` that makes one change, by default when the first page has been read. */
export function during(change, isDue = (name, { after } = {}) => name === 'AuditedRows' && after) {
  let changing;
  return { before: (...request) => isDue(...request) && (changing ??= change()) };
}
