import type { Effect, Outcome } from './effects.js';
import type { Affinity, Aim, AttackStyle, Element, Position, Row, Tag } from './vocabulary.js';
import type { ItemSpec } from './wares.js';

/** A member's skill. It fires by itself when the mana is there and its cooldown has passed. */
export interface SkillSpec {
  readonly id: string;
  readonly mana: number;
  readonly cooldownTicks: number;
  readonly outcome: Outcome;
}

export interface PositionSpec {
  readonly id: Position;
  readonly hp: number;
  readonly def: number;
  readonly row: Row;
  readonly starter: ItemSpec;
  /** An oopart that lies in the satchel's corner for the whole trial. */
  readonly body: ItemSpec | null;
  readonly skill: SkillSpec | null;
  readonly manaAtStart: number;
  readonly manaPerSecond: number;
  readonly condenses: boolean;
  readonly intercepts: boolean;
  readonly summons: boolean;
  /** An item beside one with any of these tags costs `focusDiscount` less upkeep. */
  readonly focusTags: readonly Tag[];
  readonly oopartPercent: number;
}

/** Percentages of the floor's base figures. */
export interface ArchetypeSpec {
  readonly id: string;
  readonly hp: number;
  readonly atk: number;
  readonly def: number;
  readonly spd: number;
  readonly row: Row;
  readonly style: AttackStyle;
  readonly aim: Aim;
  readonly effects: readonly Effect[];
}

export interface MonsterSpec {
  readonly id: string;
  readonly archetype: ArchetypeSpec;
  /** How this species departs from its archetype, in percent. */
  readonly heft: { readonly hp: number; readonly atk: number };
  readonly element: Element | null;
  /** Overrides of the affinities that follow from its element. */
  readonly affinities: Readonly<Partial<Record<Element, Affinity>>>;
  readonly effects: readonly Effect[];
  /** Set on bosses, whose `effects` are that skill. */
  readonly boss: {
    readonly skill: string;
    /** The elements to which its resistance rises one tier in phase two. */
    readonly hardensTo: readonly Element[];
  } | null;
}
