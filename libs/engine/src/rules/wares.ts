import type { Effect } from './effects.js';
import type {
  Aim,
  AttackStyle,
  ByTier,
  Element,
  Position,
  Rarity,
  Row,
  Shape,
  Tag,
} from './vocabulary.js';

export type ItemOrigin = 'artifact' | 'oopart' | 'orb';
export type ItemCategory = 'weapon' | 'armour' | 'accessory' | 'consumable' | 'relic' | 'orb';

export interface Attack {
  readonly spd: number;
  readonly style: AttackStyle;
  readonly aim: Aim;
}

/** A weapon's class and sockets, which decide the parts that fit it. */
export interface Frame {
  /** From the widest class to the narrowest: ranged, bow, longbow. */
  readonly classes: readonly [string, string, string];
  readonly sockets: readonly string[];
}

/** The fighter that an orb summons. Its ATK is the orb's. */
export interface ChimeraSpec {
  readonly power: number;
  readonly hp: number;
  readonly def: number;
  readonly row: Row;
  readonly attack: Attack;
  readonly effects: readonly Effect[];
}

export interface ItemSpec {
  readonly kind: 'item';
  readonly id: string;
  readonly origin: ItemOrigin;
  readonly category: ItemCategory;
  readonly rarity: Rarity;
  readonly element: Element | null;
  readonly shape: Shape;
  readonly tags: readonly Tag[];
  /** The tags that it likes in a neighbour: each such neighbour lowers its upkeep. */
  readonly synergyTags: readonly Tag[];
  readonly positions: readonly Position[];
  /** A satchel holds one item of each slot. */
  readonly slot: 'body' | 'boots' | null;
  /** Stats at tier 1, before the chapter's grade. */
  readonly atk: number;
  readonly hp: number;
  readonly def: number;
  readonly upkeep: ByTier;
  /** Null for what never wears. */
  readonly durability: ByTier | null;
  readonly attack: Attack | null;
  readonly frame: Frame | null;
  readonly chimera: ChimeraSpec | null;
  readonly effects: readonly Effect[];
}

interface FittingBase {
  readonly id: string;
  readonly rarity: Rarity;
  /** Amounts go by the fitting's level, and `self` is the gear that holds it. */
  readonly effects: readonly Effect[];
}

export interface PartSpec extends FittingBase {
  readonly kind: 'part';
  readonly socket: string;
  /** The narrowest classes of the weapons that take it. */
  readonly fits: readonly string[];
}

export interface ModuleSpec extends FittingBase {
  readonly kind: 'module';
  readonly fits: readonly ('weapon' | 'armour')[];
  /** What it takes of the gear's capacity, at each level. */
  readonly costs: readonly number[];
  /** Gear that bears one of these holds the module at half its cost. */
  readonly marks: readonly string[];
}

export type FittingSpec = PartSpec | ModuleSpec;

/** Anything that a shop can sell. */
export type WareSpec = ItemSpec | FittingSpec;

export interface FusionSpec {
  readonly family: string;
  readonly inputs: readonly [string, string];
  readonly output: ItemSpec;
}

/** Active in a satchel where at least `links` pairs of neighbours bear the two tags. */
export interface SynergySpec {
  readonly id: string;
  readonly tags: readonly [Tag, Tag];
  readonly links: number;
  readonly effects: readonly Effect[];
}
