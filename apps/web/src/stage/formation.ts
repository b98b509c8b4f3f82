import { sumOf } from '@chaosforge/engine';
import { isSquad, type Fighter } from '../battle/battle-timeline';
import type { Pixel } from './draw-target';

/** The middle of a fighter's figure. Its name and bar hang below, within `room` pixels across. */
export interface Slot extends Pixel {
  readonly size: number;
  readonly room: number;
  /** 1 for those who face right, -1 for the monsters. */
  readonly facing: 1 | -1;
}

export interface Area {
  readonly width: number;
  readonly height: number;
}

/** The height of a name and a bar. */
export const LABEL_HEIGHT = 28;

/** The height that is kept free over the figures, and under each. */
interface Margins {
  readonly top: number;
  readonly label: number;
}

const FULL_MARGINS: Margins = { top: 40, label: LABEL_HEIGHT };

const BOSS_SCALE = 1.9;
const CHIMERA_SCALE = 0.88;
/** A column is this many figures wide at the least and at the most. */
const COLUMN = { min: 1.16, max: 1.7 };

/** `line` is how far across the stage the two sides meet. */
interface Side extends Margins {
  readonly facing: 1 | -1;
  readonly line: number;
}

interface Column {
  readonly fighters: readonly Fighter[];
  readonly scale: number;
}

/** A column's width, in plain columns. A boss is alone in its own, and may overlap its neighbours. */
function breadthOf(scale: number): number {
  return scale > 1 ? scale / COLUMN.min : 1;
}

/** From the front line outward. A row too long for one column is shared out evenly. */
function columnsOf(fighters: readonly Fighter[], depth: number): Column[] {
  const rank = (row: Fighter['row']): Column[] => {
    const all = fighters.filter((fighter) => fighter.row === row && fighter.tier !== 'boss');
    const count = Math.ceil(all.length / depth);
    return Array.from({ length: count }, (_, index) => ({
      fighters: all.filter((_fighter, place) => place % count === index),
      scale: 1,
    }));
  };
  const bosses = fighters.filter(({ tier }) => tier === 'boss');
  const bossColumns = bosses.map((boss) => ({ fighters: [boss], scale: BOSS_SCALE }));
  return [...rank('front'), ...bossColumns, ...rank('back')];
}

function arrange(fighters: readonly Fighter[], area: Area, side: Side): [number, Slot][] {
  const { facing, line, label } = side;
  const gap = area.width * (area.width < 600 ? 0.025 : 0.06);
  const across = (facing === 1 ? line : area.width - line) - gap - area.width * 0.025;
  const [top, bottom] = [Math.max(side.top, area.height * 0.13), area.height - 6];
  const sizeMax = area.height * (facing === 1 ? 0.22 : 0.25);

  // The deepest formation among those that leave the figures largest.
  let best = { size: 0, columns: [] as Column[], span: 1 };
  for (let depth = 1; depth <= fighters.length; depth++) {
    const columns = columnsOf(fighters, depth);
    const span = columns.reduce((sum, { scale }) => sum + breadthOf(scale), 0);
    const rows = Math.max(...columns.map((column) => column.fighters.length));
    const byHeight = (bottom - top) / rows - label - 4;
    const size = Math.min(sizeMax, across / span / COLUMN.min, byHeight);
    if (size >= best.size) best = { size, columns, span };
  }

  const { size, columns, span } = best;
  const pitch = Math.min(across / span, size * COLUMN.max);
  const slack = across - pitch * span;
  let reach = gap + slack * 0.4;
  return columns.flatMap(({ fighters: column, scale }, index) => {
    const room = pitch * breadthOf(scale);
    const offset = (reach += room) - room / 2;
    const step = Math.min(size * scale * 1.25 + label + 6, (bottom - top) / column.length);
    const half = (step * column.length) / 2;
    const wanted = area.height * (index % 2 === 0 ? 0.62 : 0.58);
    const middle = Math.max(top + half, Math.min(wanted, bottom - half));
    return column.map((fighter, place): [number, Slot] => {
      const down = (place - (column.length - 1) / 2) * step;
      // For perspective, fighters lower on the stage stand further out.
      const lean = (down / area.height) * Math.min(slack, area.width * 0.1);
      return [
        fighter.unit,
        {
          x: line - facing * (offset + lean),
          y: middle + down - label / 2,
          size: size * scale * (fighter.kind === 'chimera' ? CHIMERA_SCALE : 1),
          room,
          facing,
        },
      ];
    });
  });
}

/** A slot for every fighter, by unit: the squad on the left and the monsters on the right. */
export function formationOf(
  fighters: readonly Fighter[],
  area: Area,
  margins = FULL_MARGINS,
): Slot[] {
  const monsters = fighters.filter((fighter) => !isSquad(fighter));
  const squad = fighters.filter(isSquad);
  // The side with more to show gets more of the stage.
  const bulkOf = (side: readonly Fighter[]): number =>
    Math.sqrt(2 + sumOf(side, ({ tier }) => (tier === 'boss' ? 6 : 1)));
  const line = (area.width * bulkOf(squad)) / (bulkOf(squad) + bulkOf(monsters));
  return [
    ...arrange(squad, area, { facing: 1, line, ...margins }),
    ...arrange(monsters, area, { facing: -1, line, ...margins }),
  ]
    .sort(([a], [b]) => a - b)
    .map(([, slot]) => slot);
}
