import type { ExportedEntry } from '@chaosforge/domain/boards';

export interface BoardFormat {
  contentType: string;
  head: string;
  line(entry: ExportedEntry): string;
}

// prettier-ignore
const COLUMNS = [
  'rank', 'name', 'value', 'score', 'battleTicks', 'floorReached', 'cleared', 'submittedAt',
  'playerId', 'runId', 'ruleset',
] as const satisfies (keyof ExportedEntry)[];

// Without it Excel reads the file in the machine's own code page, and garbles most names.
const BYTE_ORDER_MARK = '\uFEFF';

export const BOARD_FORMATS = new Map<string, BoardFormat>([
  [
    'csv',
    {
      contentType: 'text/csv; charset=utf-8',
      head: `${BYTE_ORDER_MARK}${COLUMNS.join(',')}\r\n`,
      line: (entry) =>
        `${COLUMNS.map((key) => (key === 'name' ? textCell(entry.name) : entry[key])).join(',')}\r\n`,
    },
  ],
  [
    'jsonl',
    {
      contentType: 'application/jsonl; charset=utf-8',
      head: '',
      line: (entry) => `${JSON.stringify(entry)}\n`,
    },
  ],
]);

/**
 * A spreadsheet may take a cell that starts with anything but a letter for a formula, a number
 * (007, 1E5) or a date (3-4). An apostrophe keeps it text.
 */
function textCell(text: string): string {
  return `"${/^\p{L}/u.test(text) ? '' : `'`}${text.replaceAll('"', '""')}"`;
}
