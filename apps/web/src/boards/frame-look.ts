import { hrefOf, readAddress, TOP, type Address } from './address';
import { PAGE_ROWS } from './scope';

export const FRAME_ROWS = [3, 5, 10, PAGE_ROWS];

/** What the address of a board's frame holds besides the board. */
export interface FrameLook {
  readonly rows: number;
  /** With no background, to lie over a stream. */
  readonly clear: boolean;
}

export const USUAL_LOOK: FrameLook = { rows: 10, clear: false };

/** A frame shows the top of a board, whoever looks at it. */
export function readFrameAddress(query: URLSearchParams): { address: Address; look: FrameLook } {
  const rows = Number(query.get('rows'));
  return {
    address: { ...readAddress(query), ...TOP },
    look: {
      rows: Number.isInteger(rows) && rows > 0 ? Math.min(rows, PAGE_ROWS) : USUAL_LOOK.rows,
      clear: query.get('background') === 'clear',
    },
  };
}

export function frameHref(page: string, address: Address, { rows, clear }: FrameLook): string {
  const [path = '', board] = hrefOf(`${page}/embed`, { ...address, ...TOP }).split('?');
  const query = new URLSearchParams(board);
  if (rows !== USUAL_LOOK.rows) query.set('rows', String(rows));
  if (clear) query.set('background', 'clear');
  return query.size > 0 ? `${path}?${query}` : path;
}
