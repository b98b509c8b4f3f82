import type { Point } from '@chaosforge/engine';

/** Right, down, left and up: the way round a shape that keeps its inside on the right. */
const WAYS = [
  { x: 1, y: 0 },
  { x: 0, y: 1 },
  { x: -1, y: 0 },
  { x: 0, y: -1 },
] as const;

interface Corner extends Point {
  readonly arriving: Point;
  readonly leaving: Point;
}

function rightOf({ x, y }: Point): Point {
  return { x: -y, y: x };
}

/** The corners of a shape whose cells are connected, clockwise from its first cell. */
function cornersOf(points: readonly Point[]): Corner[] {
  const covers = (at: Point, way: Point, side: number): boolean => {
    const right = rightOf(way);
    const x = Math.floor(at.x + (way.x + side * right.x) / 2);
    const y = Math.floor(at.y + (way.y + side * right.y) / 2);
    return points.some((point) => point.x === x && point.y === y);
  };
  const [start] = points.toSorted((a, b) => a.y - b.y || a.x - b.x);
  if (!start) return [];
  const corners: Corner[] = [];
  let at = start;
  let arriving: Point = WAYS[3];
  do {
    const leaving = WAYS.find((way) => covers(at, way, 1) && !covers(at, way, -1)) ?? arriving;
    if (leaving !== arriving) corners.push({ ...at, arriving, leaving });
    at = { x: at.x + leaving.x, y: at.y + leaving.y };
    arriving = leaving;
  } while (at.x !== start.x || at.y !== start.y);
  return corners;
}

/** An SVG path round a shape's cells, drawn `inset` inside them with rounded corners. In cells. */
export function platePath(points: readonly Point[], inset: number, radius: number): string {
  const steps = cornersOf(points).map(({ x, y, arriving, leaving }, index) => {
    const [before, after] = [rightOf(arriving), rightOf(leaving)];
    const tip = { x: x + (before.x + after.x) * inset, y: y + (before.y + after.y) * inset };
    const along = (way: Point, by: number): string =>
      `${(tip.x + way.x * by).toFixed(3)} ${(tip.y + way.y * by).toFixed(3)}`;
    const curve = `Q${along(leaving, 0)} ${along(leaving, radius)}`;
    return `${index === 0 ? 'M' : 'L'}${along(arriving, -radius)}${curve}`;
  });
  return `${steps.join('')}Z`;
}
