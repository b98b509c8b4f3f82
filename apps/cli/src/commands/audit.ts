import { auditBoard, type AuditReport } from '../audit/audit.js';
import { dailyBoardName, describeBoard, findBoard, type BoardName } from '../audit/board.js';
import { describeMismatch } from '../audit/mismatch.js';
import { EXIT, Failure, type ExitStatus } from '../exit.js';
import { ApiClient } from '../remote/api-client.js';
import type { Terminal } from '../terminal.js';

interface Options extends BoardName {
  readonly server: string;
  readonly daily?: string | true;
}

export async function run(
  { server, daily, ...name }: Options,
  terminal: Terminal,
): Promise<ExitStatus> {
  if (name.periodKey && name.period === 'ALL_TIME') {
    throw new Failure('--period-key needs --period SEASON, WEEK or DAY.');
  }
  const onNote = (line: string): void => terminal.note(line);
  const api = new ApiClient(server, { onWait: onNote });
  const ofDay =
    daily === undefined ? {} : await dailyBoardName(api, daily === true ? undefined : daily);
  const board = await findBoard(api, { ...name, ...ofDay });

  onNote(`Auditing ${describeBoard(board)}.`);
  const report = await auditBoard(api, board, { onNote, onProgress: terminal.progressBar() });
  terminal.print(report, [...report.mismatches.map(describeMismatch), summaryOf(report)]);
  return report.mismatches.length === 0 ? EXIT.success : EXIT.doesNotHold;
}

function summaryOf({ entries, valid, mismatches }: AuditReport): string {
  const figures = `Entries: ${entries}. Valid: ${valid}. Mismatches: ${mismatches.length}.`;
  if (mismatches.length > 0) return `The board DOES NOT HOLD. ${figures}`;
  return entries === 0
    ? 'The board is empty, and no run belongs on it.'
    : `The board holds. ${figures}`;
}
