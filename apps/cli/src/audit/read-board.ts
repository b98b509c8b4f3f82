import { orderOn } from './board.js';
import { Fault, type Suspicion } from './mismatch.js';
import { boardPages, type ShownRow } from './pages.js';
import type { Proof } from './proofs.js';
import { checkRow, rowOf, type AuditContext, type ProvenRow } from './row-check.js';
import { RowCount } from './row-count.js';

const DOWNLOADS_AT_ONCE = 10;

export interface ShownBoard {
  readonly rows: number;
  /** By player, in the order shown. */
  readonly proven: Map<string, ProvenRow>;
  readonly suspicions: readonly Suspicion[];
}

/** Checks each row as it arrives, and keeps no replay. */
export async function readBoard(
  context: AuditContext,
  onProgress?: (share: number) => void,
): Promise<ShownBoard> {
  const order = orderOn(context.board);
  const proven = new Map<string, ProvenRow>();
  const suspicions: Suspicion[] = [];
  const count = new RowCount();

  const keepBetter = (entry: ProvenRow): void => {
    const { playerId } = entry.row;
    const other = proven.get(playerId);
    const [kept, extra] = other && order(other, entry) <= 0 ? [other, entry] : [entry, other];
    if (kept === entry) proven.delete(playerId);
    proven.set(playerId, kept);
    if (!extra) return;
    const reason = `The player has another row, at rank ${String(kept.row.rank)}.`;
    suspicions.push({ row: extra.row, fault: new Fault('SECOND_ROW', reason) });
  };

  let total = 0;
  for await (const page of boardPages(context.api, context.board)) {
    total = page.total;
    for await (const [shown, proof] of checked(context, page.entries.nodes)) {
      const row = rowOf(shown, shown.rank);
      count.add(row);
      if (proof instanceof Fault) suspicions.push({ row, fault: proof });
      else keepBetter({ row, result: proof.result, age: Infinity });
      onProgress?.(count.rows / Math.max(total, count.rows));
    }
  }
  count.end(total);
  return { rows: count.rows, proven, suspicions: [...suspicions, ...count.suspicions] };
}

async function* checked(
  context: AuditContext,
  rows: readonly ShownRow[],
): AsyncGenerator<readonly [ShownRow, Proof | Fault]> {
  for (let start = 0; start < rows.length; start += DOWNLOADS_AT_ONCE) {
    const batch = rows.slice(start, start + DOWNLOADS_AT_ONCE);
    yield* await Promise.all(
      batch.map(async (row) => [row, await checkRow(context, row)] as const),
    );
  }
}
