/* The orders of the boards, written the obvious way, for the real ones to be checked against. */

export const byScore = (a, b) =>
  b.cleared - a.cleared || b.floorReached - a.floorReached || byScoreOfRuleset1(a, b);

export const byScoreOfRuleset1 = (a, b) =>
  b.cleared - a.cleared ||
  b.score - a.score ||
  a.battleTicks - b.battleTicks ||
  a.submission - b.submission;

export const byClearTime = (a, b) =>
  a.battleTicks - b.battleTicks || b.score - a.score || a.submission - b.submission;

/** Each player's best run, best first. */
export function plainBoard(runs, order) {
  const seen = new Set();
  return runs.toSorted(order).filter(({ playerId }) => !seen.has(playerId) && seen.add(playerId));
}

/** The runs that beat every run before them, newest first. */
export function plainRecords(runs, order) {
  const records = [];
  for (const run of runs.toSorted((a, b) => a.submission - b.submission)) {
    if (records.length === 0 || order(run, records[0]) < 0) records.unshift(run);
  }
  return records;
}
