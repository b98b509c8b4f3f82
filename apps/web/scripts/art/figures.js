import { CHIMERAS, ITEMS } from './choices.js';
import { fit } from './fit.js';
import { ENAMELS, INK, badge, enamelled, picture, roundel } from './paint.js';

const CELL = 112;
const LINE = 3.2;
/** Clear of the plate's rim. */
const MARGIN = 11;
const STRETCH_MAX = 1.5;
const HEXAGON = 'M50 3 91 26V74L50 97 9 74V26z';

/** An icon, unstretched, in the square of this side round a point. */
export async function centred(choice, x, y, side, enamel, line) {
  const pose = await fit(choice, { shape: ['#'], cell: side, margin: line + 1 });
  const figure = enamelled(choice.icon, pose, enamel, line);
  return `<g transform="translate(${x - side / 2} ${y - side / 2})">${figure}</g>`;
}

export async function square(side, choice, enamel) {
  const line = 1.6 + side / 70;
  return picture(side, side, await centred(choice, side / 2, side / 2, side - 2, enamel, line));
}

/** A module is a rune, cut into a six-sided stone. */
export function rune(side, icon, enamel) {
  return badge(side, enamel, { icon, frame: HEXAGON, inner: [50, 58] });
}

async function orb({ id, element }, x, y, radius) {
  const { deep, plate } = ENAMELS[element];
  const glint = `M${x - radius * 0.68} ${y - radius * 0.25}A${radius * 0.72} ${radius * 0.72} 0 0 1 ${x - radius * 0.2} ${y - radius * 0.7}`;
  return `${roundel(x, y, radius, [deep, plate])}
    ${await centred(CHIMERAS[id], x, y, radius * 1.36, element, radius / 22)}
    <path d="${glint}" fill="none" stroke="#fff" stroke-opacity="0.65" stroke-width="${radius / 14}" stroke-linecap="round"/>`;
}

function enamelOf({ id, element }) {
  return ITEMS[id].enamel ?? element ?? 'none';
}

export async function itemSquare(side, spec) {
  if (spec.chimera) return picture(side, side, await orb(spec, side / 2, side / 2, side / 2 - 1));
  return square(side, { icon: ITEMS[spec.id].icon }, enamelOf(spec));
}

/** The middles of a shape's cells, the one with the most neighbours first. */
function cellsOf(shape) {
  const cells = shape.flatMap((row, y) =>
    [...row].flatMap((mark, x) =>
      mark === '#' ? [{ x: (x + 0.5) * CELL, y: (y + 0.5) * CELL }] : [],
    ),
  );
  const neighboursOf = (cell) =>
    cells.filter(({ x, y }) => Math.hypot(x - cell.x, y - cell.y) === CELL);
  return cells
    .map((cell) => ({ ...cell, neighbours: neighboursOf(cell) }))
    .sort((a, b) => b.neighbours.length - a.neighbours.length);
}

/** An orb in a brass setting that reaches, with a bead, into each of its other cells. */
async function orbInSetting(spec) {
  const cells = cellsOf(spec.shape);
  const has = (x, y) => cells.some((cell) => cell.x === x && cell.y === y);
  const block = cells.find(
    ({ x, y }) => has(x + CELL, y) && has(x, y + CELL) && has(x + CELL, y + CELL),
  );
  const seat = block ? { x: block.x + CELL / 2, y: block.y + CELL / 2 } : cells[0];
  const radius = (block ? CELL : CELL / 2) - MARGIN + 4;
  const beads = cells.filter(({ x, y }) => Math.hypot(x - seat.x, y - seat.y) >= CELL);
  const bars = beads.flatMap(({ x, y, neighbours }) =>
    neighbours.map((to) => `M${x} ${y}L${to.x} ${to.y}`),
  );
  const bar = (colour, width) =>
    `<path d="${bars.join('')}" stroke="${colour}" stroke-width="${width}"/>`;
  const { light, deep } = ENAMELS[spec.element];
  return [
    bar(INK, 26) + bar(ENAMELS.brass.deep, 20) + bar(ENAMELS.brass.main, 9),
    ...beads.map(({ x, y }) => roundel(x, y, CELL * 0.28, [light, deep])),
    await orb(spec, seat.x, seat.y, radius),
  ].join('');
}

async function figureOf(spec) {
  if (spec.chimera) return orbInSetting(spec);
  const { icon, turn, drawing, beside } = ITEMS[spec.id];
  const enamel = enamelOf(spec);
  if (beside) {
    const inCell = ({ x, y }, index) =>
      centred({ icon: index === 0 ? icon : beside }, x, y, CELL - MARGIN, enamel, LINE);
    return (await Promise.all(cellsOf(spec.shape).map(inCell))).join('');
  }
  const choice = drawing ? { icon: drawing } : { icon, turn };
  const isSquare = spec.shape.length === spec.shape[0].length && !spec.shape.join().includes('.');
  const frame = { shape: spec.shape, cell: CELL, margin: MARGIN };
  const pose = await fit(choice, frame, isSquare ? 1 : STRETCH_MAX);
  return enamelled(choice.icon, pose, enamel, LINE);
}

/** An item as it lies, unturned, in a satchel. */
export async function itemInShape(spec) {
  return picture(spec.shape[0].length * CELL, spec.shape.length * CELL, await figureOf(spec));
}
