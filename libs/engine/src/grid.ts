import { entryAt } from './numbers/exact.js';
import type { Shape } from './rules/vocabulary.js';

/** The most that a satchel can grow to. */
export const GRID_WIDTH = 6;
export const GRID_HEIGHT = 5;

/** A set of a satchel's cells, one bit each in reading order. */
export type Cells = number;

/** Quarter turns clockwise. */
export type Turns = 0 | 1 | 2 | 3;
export const TURNS: readonly Turns[] = [0, 1, 2, 3];

export interface Point {
  readonly x: number;
  readonly y: number;
}

/** Where the top left corner of a turned shape's bounding box lies. */
export interface Pose extends Point {
  readonly turns: Turns;
}

export interface Footprint {
  readonly width: number;
  readonly height: number;
  readonly points: readonly Point[];
  /** The cells that it covers when it lies in the top left corner. */
  readonly cells: Cells;
}

const ALL: Cells = (1 << (GRID_WIDTH * GRID_HEIGHT)) - 1;
const TOP_ROW: Cells = (1 << GRID_WIDTH) - 1;
const LEFT_COLUMN: Cells = ALL / TOP_ROW;
const RIGHT_COLUMN: Cells = LEFT_COLUMN << (GRID_WIDTH - 1);

/** One cell, or none if the point is off the grid. */
export function cellAt({ x, y }: Point): Cells {
  return x >= 0 && x < GRID_WIDTH && y >= 0 && y < GRID_HEIGHT ? 1 << (y * GRID_WIDTH + x) : 0;
}

export function pointsOf(cells: Cells): Point[] {
  const points: Point[] = [];
  for (let bit = 0; cells >> bit !== 0; bit++) {
    if ((cells >> bit) & 1) points.push({ x: bit % GRID_WIDTH, y: Math.floor(bit / GRID_WIDTH) });
  }
  return points;
}

export function countCells(cells: Cells): number {
  let count = 0;
  for (let rest = cells; rest !== 0; rest &= rest - 1) count++;
  return count;
}

/** The cells that share an edge with these. */
export function haloOf(cells: Cells): Cells {
  const sideways = ((cells & ~RIGHT_COLUMN) << 1) | ((cells & ~LEFT_COLUMN) >> 1);
  return (sideways | (cells << GRID_WIDTH) | (cells >> GRID_WIDTH)) & ALL & ~cells;
}

/** The cells just under these that are not among them. */
export function rowBelow(cells: Cells): Cells {
  return (cells << GRID_WIDTH) & ALL & ~cells;
}

const footprints = new WeakMap<Shape, readonly Footprint[]>();

export function footprintOf(shape: Shape, turns: Turns = 0): Footprint {
  let turned = footprints.get(shape);
  if (!turned) footprints.set(shape, (turned = makeFootprints(shape)));
  return entryAt(turned, turns);
}

function makeFootprints(shape: Shape): Footprint[] {
  let points = shape.flatMap((row, y) =>
    row.split('').flatMap((mark, x) => (mark === '#' ? [{ x, y }] : [])),
  );
  let width = entryAt(shape, 0).length;
  let height = shape.length;
  return TURNS.map(() => {
    const cells = points.reduce((all, point) => all | cellAt(point), 0);
    const footprint = { width, height, points, cells };
    points = points.map(({ x, y }) => ({ x: height - 1 - y, y: x }));
    [width, height] = [height, width];
    return footprint;
  });
}

/** The cells that a shape covers in a pose, or none if any of it is off the grid. */
export function cellsOf(shape: Shape, { x, y, turns }: Pose): Cells {
  const { width, height, cells } = footprintOf(shape, turns);
  if (x < 0 || y < 0 || x + width > GRID_WIDTH || y + height > GRID_HEIGHT) return 0;
  return cells << (y * GRID_WIDTH + x);
}

export interface Placement extends Pose {
  readonly cells: Cells;
  readonly halo: Cells;
}

const placements = new WeakMap<Shape, readonly Placement[]>();

/** Every distinct way for a shape to lie on the whole grid, in reading order. */
export function placementsOf(shape: Shape): readonly Placement[] {
  const known = placements.get(shape);
  if (known) return known;
  const byCells = new Map<Cells, Placement>();
  for (const { x, y } of pointsOf(ALL)) {
    for (const turns of TURNS) {
      const cells = cellsOf(shape, { x, y, turns });
      if (cells === 0 || byCells.has(cells)) continue;
      byCells.set(cells, { x, y, turns, cells, halo: haloOf(cells) });
    }
  }
  const all = [...byCells.values()];
  placements.set(shape, all);
  return all;
}

export function firstFit(shape: Shape, free: Cells): Placement | undefined {
  return placementsOf(shape).find(({ cells }) => (cells & ~free) === 0);
}
