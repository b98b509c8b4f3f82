import { orderOn } from './board.js';
import { Fault, type Row, type Suspicion } from './mismatch.js';
import { outOfOrder } from './out-of-order.js';
import { readBoard } from './read-board.js';
import { readRuns } from './read-runs.js';
import type { AuditContext } from './row-check.js';

const UNLISTED = new Fault(
  'UNLISTED',
  'The server’s list of runs lacks it, as it does those of a banned player.',
);

export interface Survey {
  readonly rows: number;
  /** The rows whose replays hold, one for each player. */
  readonly proven: readonly Row[];
  /** The board that the replays give. */
  readonly expectedRanks: ReadonlyMap<Row | null, number>;
  readonly suspicions: readonly Suspicion[];
}

/** Reads a board once, and sorts it. A row that is false takes no part in judging the others. */
export async function surveyBoard(
  context: AuditContext,
  onProgress?: (share: number) => void,
): Promise<Survey> {
  const order = orderOn(context.board);
  const shown = await readBoard(context, onProgress);
  const missing = await readRuns(context, shown);
  const entries = [...shown.proven.values()];
  const listed = entries.filter(({ age }) => age !== Infinity);
  const unlisted = entries.filter(({ age }) => age === Infinity);

  const bests = [...listed.filter(({ row }) => !missing.has(row.playerId)), ...missing.values()];
  const expectedRanks = new Map(bests.sort(order).map(({ row }, index) => [row, index + 1]));

  const misplaced = (row: Row): Fault => {
    const rank = expectedRanks.get(row);
    const place = rank ? `at rank ${rank}` : 'elsewhere';
    return new Fault('OUT_OF_ORDER', `The published order puts it ${place}.`);
  };
  const lacking = (row: Row): Fault => {
    const held = shown.proven.get(row.playerId)?.row.rank;
    const instead = held ? `a lesser run, at rank ${held}` : 'no row';
    const rank = String(expectedRanks.get(row));
    return new Fault('MISSING', `It belongs at rank ${rank}, and the player has ${instead}.`);
  };
  const suspicions = [
    ...shown.suspicions,
    ...unlisted.map(({ row }) => ({ row, fault: UNLISTED })),
    ...outOfOrder(listed, order).map(({ row }) => ({ row, fault: misplaced(row) })),
    ...[...missing.values()].map(({ row }) => ({ row, fault: lacking(row) })),
  ];
  return { rows: shown.rows, proven: listed.map(({ row }) => row), expectedRanks, suspicions };
}
