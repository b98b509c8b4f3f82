import type { Area } from '@/stage/formation';

export interface Grid {
  readonly columns: number;
  readonly rows: number;
  /** How many times `shape` fits a cell, along the side that is tighter. */
  readonly scale: number;
}

/** The grid in which so many things of one shape come out largest. */
export function gridOf(count: number, area: Area, shape: Area): Grid {
  let best = { columns: 1, rows: 1, scale: 0 };
  for (let columns = 1; columns <= count; columns++) {
    const rows = Math.ceil(count / columns);
    const scale = Math.min(area.width / columns / shape.width, area.height / rows / shape.height);
    if (scale > best.scale) best = { columns, rows, scale };
  }
  return best;
}
