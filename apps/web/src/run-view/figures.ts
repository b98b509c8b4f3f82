import {
  TICKS_PER_SECOND,
  attackTicksOf,
  baseDamage,
  entryAt,
  floorRow,
  globalFloorOf,
  kitOf,
  placedAt,
  sumOf,
  summoningsOf,
  surroundingsOf,
  type Element,
  type Item,
  type Kit,
  type Member,
  type Piece,
  type Ruleset,
  type RunState,
  type Surroundings,
} from '@chaosforge/engine';
import { unsummonedOf } from './threats';

/** All that an item's numbers depend on, besides its satchel. */
export interface ItemContext {
  readonly surroundings: Surroundings;
  readonly floor: number;
  /** The uids of the orbs that summon nothing, and so deal nothing. */
  readonly unsummoned: readonly number[];
}

export function itemContextOf(state: RunState): ItemContext {
  return {
    surroundings: surroundingsOf(state),
    floor: state.floor,
    unsummoned: unsummonedOf(state).map(({ uid }) => uid),
  };
}

/** A chapter's first floor, with no blessings. In chapter I an item's numbers are its own. */
export function plainContext(rules: Ruleset, chapter = 1): ItemContext {
  const { gradePercent } = entryAt(rules.chapters, chapter - 1);
  const floor = globalFloorOf(chapter, 1);
  return { surroundings: { rules, gradePercent, auras: [] }, floor, unsummoned: [] };
}

/** An item's final numbers, as the engine works them out. */
export interface Figures {
  readonly atk: number;
  readonly attackSeconds: number;
  readonly damagePerSecond: number;
  readonly hp: number;
  readonly def: number;
  readonly upkeep: number;
  readonly element: Element | null;
  readonly preserved: boolean;
}

function attackSecondsOf(rules: Ruleset, { item, boosts }: Piece): number {
  const attack = item.spec.attack ?? item.spec.chimera?.attack;
  return attack ? attackTicksOf(rules, attack, boosts) / TICKS_PER_SECOND : 0;
}

function toTenths(value: number): number {
  return Math.round(value * 10) / 10;
}

/** A figure as the site writes it. Small ones keep a decimal place. */
export function shownFigure(value: number): number {
  return Math.abs(value) < 100 ? toTenths(value) : Math.round(value);
}

/** The change to write beside a figure, so that the two add up to what will be written next. */
export function shownChange(from: number, to: number): number {
  return toTenths(shownFigure(to) - shownFigure(from));
}

/**
 * Plain hits on a monster with the floor's base DEF: no criticals, elements or effects. It is
 * rounded here, so that a member's figure is the sum of those on its items' cards.
 */
function damagePerSecondOf(
  { surroundings: { rules }, floor, unsummoned }: ItemContext,
  piece: Piece,
): number {
  if (unsummoned.includes(piece.item.uid)) return 0;
  const seconds = attackSecondsOf(rules, piece);
  return seconds && toTenths(baseDamage(piece.atk, floorRow(rules, floor).def) / seconds);
}

export function kitDamagePerSecond(context: ItemContext, { pieces }: Kit): number {
  return toTenths(sumOf(pieces, (piece) => damagePerSecondOf(context, piece)));
}

function loneHolder(rules: Ruleset, item: Item): Member {
  const spec = rules.positions[entryAt(item.spec.positions, 0)];
  const placed = placedAt(item, { x: 0, y: 0, turns: 0 });
  const recruit = { position: spec.id, talent: 0, special: false };
  return { spec, recruit, row: spec.row, cells: placed.cells, cellsBought: 0, satchel: [placed] };
}

/**
 * The numbers of `item` where the item of its uid lies in `holder`'s satchel, or with no holder,
 * all alone. A broken item is shown as it would be if repaired.
 */
export function figuresOf(context: ItemContext, item: Item, holder?: Member): Figures {
  const { surroundings } = context;
  const whole = { ...item, wear: 0 };
  const member = holder ?? loneHolder(surroundings.rules, whole);
  const satchel = member.satchel.map((placed) =>
    placed.item.uid === item.uid ? { ...placed, item: whole } : placed,
  );
  const kit = kitOf({ ...member, satchel }, surroundings);
  const piece = kit.pieces.find((working) => working.item === whole);
  if (!piece) throw new RangeError(`Item ${item.uid} is not in its holder's satchel.`);

  // Its HP and DEF are what its holder would lose if the item had none.
  const statless = { ...whole, spec: { ...whole.spec, hp: 0, def: 0 } };
  const emptied = satchel.map((placed) =>
    placed.item === whole ? { ...placed, item: statless } : placed,
  );
  const lacking = kitOf({ ...member, satchel: emptied }, surroundings);
  const chimera = summoningsOf([kit], surroundings).find((called) => called.piece === piece);
  return {
    atk: piece.atk,
    attackSeconds: attackSecondsOf(surroundings.rules, piece),
    damagePerSecond: damagePerSecondOf(context, piece),
    hp: chimera?.hpMax ?? kit.hpMax - lacking.hpMax,
    def: chimera?.def ?? kit.def - lacking.def,
    upkeep: piece.upkeep,
    element: piece.element,
    preserved: piece.boosts.preserve > 0,
  };
}

export function holderOf({ members }: RunState, uid: number): Member | undefined {
  return members.find(({ satchel }) => satchel.some(({ item }) => item.uid === uid));
}
