import { admitsResult, isInPeriod, orderOn } from './board.js';
import { Fault } from './mismatch.js';
import { runPages, type ListedRun } from './pages.js';
import type { ShownBoard } from './read-board.js';
import { checkRow, rowOf, type AuditContext, type ProvenRow } from './row-check.js';

/**
 * The server's list of runs is not made from the board, so it shows what the board lacks: this gives
 * each player's best run that ought to be on it and is not. The list is in order of submission, so
 * reading it also gives each proven row its `age`.
 */
export async function readRuns(
  context: AuditContext,
  { proven, suspicions }: ShownBoard,
): Promise<Map<string, ProvenRow>> {
  const { api, board } = context;
  const order = orderOn(board);
  const missing = new Map<string, ProvenRow>();
  const alreadyNamed = new Set(suspicions.map(({ row }) => row?.playerId));

  const consider = async (run: ListedRun, age: number): Promise<void> => {
    const { player, result, rewards, submittedAt } = run;
    if (!result || !rewards?.ranked) return;
    if (!admitsResult(board, result) || !isInPeriod(board, submittedAt)) return;
    const best = missing.get(player.id) ?? proven.get(player.id);
    if (best ? order(best, { result, age }) <= 0 : alreadyNamed.has(player.id)) return;
    if ((await checkRow(context, { player, run })) instanceof Fault) return;
    missing.set(player.id, { row: rowOf({ player, run }, null), result, age });
  };
  const isBeforePeriod = ({ submittedAt }: ListedRun): boolean =>
    Date.parse(submittedAt ?? '') < board.startsAt;

  let age = 0;
  let unmet = proven.size;
  for await (const runs of runPages(api, board)) {
    for (const run of runs) {
      age += 1;
      const entry = proven.get(run.player.id);
      if (entry?.row.runId === run.id) {
        entry.age = age;
        unmet -= 1;
      } else {
        await consider(run, age);
      }
    }
    if (unmet === 0 && runs.length > 0 && runs.every(isBeforePeriod)) break;
  }
  return missing;
}
