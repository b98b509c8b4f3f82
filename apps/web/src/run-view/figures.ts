import {
  TICKS_PER_SECOND,
  attackTicksOf,
  baseDamage,
  entryAt,
  floorRow,
  globalFloorOf,
  itemFiguresOf,
  sumOf,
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

/** The item where it lies in `holder`'s satchel, or with no holder, all alone. */
export function figuresOf(context: ItemContext, item: Item, holder?: Member): Figures {
  const { surroundings } = context;
  const { piece, hp, def } = itemFiguresOf(surroundings, item, holder);
  return {
    atk: piece.atk,
    attackSeconds: attackSecondsOf(surroundings.rules, piece),
    damagePerSecond: damagePerSecondOf(context, piece),
    hp,
    def,
    upkeep: piece.upkeep,
    element: piece.element,
    preserved: piece.boosts.preserve > 0,
  };
}

export function holderOf({ members }: RunState, uid: number): Member | undefined {
  return members.find(({ satchel }) => satchel.some(({ item }) => item.uid === uid));
}
