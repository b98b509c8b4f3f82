import { createHash } from 'node:crypto';
import { Fault, type Row, type Suspicion } from './mismatch.js';

/**
 * Counts a board's rows, against the server's own ranks and total. On a busy board those shift from
 * page to page, so a count is only wrong if it is off again below the very same rows.
 */
export class RowCount {
  rows = 0;
  readonly suspicions: Suspicion[] = [];
  private readonly rowsSoFar = createHash('sha256');
  private offset = 0;

  /** Only the row at which the ranks skip is suspected, and not all those below it. */
  add(row: Row & { rank: number }): void {
    this.rows += 1;
    this.rowsSoFar.update(row.runId ?? row.playerId);
    const offset = row.rank - this.rows;
    if (offset === this.offset) return;
    this.offset = offset;
    this.suspect(row, new Fault('WRONG_RANK', `It is row ${this.rows} of those shown.`));
  }

  end(total: number): void {
    if (total === this.rows) return;
    const reason = `It counts ${total} entries, and shows ${this.rows}.`;
    this.suspect(null, new Fault('WRONG_TOTAL', reason));
  }

  private suspect(row: Row | null, fault: Fault): void {
    this.suspicions.push({ row, fault, context: this.rowsSoFar.copy().digest('hex') });
  }
}
