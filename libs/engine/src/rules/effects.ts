import type { Amount, Element, Shape, Tag } from './vocabulary.js';

/** What a boost can raise on one item. All are percentages, but for the last two. */
export const ITEM_STATS = [
  /** ATK. Boosts add up. */
  'power',
  /** ATK from the item's own tier. It multiplies `power`, so a merge is never diluted. */
  'temper',
  /** How fast its timers run. */
  'haste',
  /** The share of the target's DEF that it ignores. */
  'pierce',
  /** The chance that an attack is critical. */
  'crit',
  /** The share of an attack's damage that heals its owner. */
  'lifesteal',
  /** The share of an attack's ATK that strikes a second foe. */
  'splash',
  /** The strength of its triggered effects. */
  'potency',
  /** Ochl off its upkeep. */
  'thrift',
  /** Above zero, it does not wear. */
  'preserve',
] as const;
export type ItemStat = (typeof ITEM_STATS)[number];

/** What a boost can raise on a fighter. */
export const UNIT_STATS = [
  'hp',
  'def',
  'hpPercent',
  'defPercent',
  /** Each attack taken hurts the attacker for this percentage of the wearer's DEF. */
  'thorns',
  /** Percent more mana. */
  'manaRate',
  /** A front-row knight's chance, in percent, to take an attack meant for the back row. */
  'intercept',
  'echoTicks',
  /** Points added to the percentage that an Echo repeats. */
  'echoShare',
  /** Points added to an ochler's talent. */
  'talent',
  /** Percent more HP and ATK for a sage's chimeras. */
  'chimeraPower',
  /** Percent off the time that items stay jammed. */
  'tenacity',
  /** Percent off the ATK of attacks of one style. */
  'guardThrown',
  'guardShot',
  'guardCast',
] as const;
export type UnitStat = (typeof UNIT_STATS)[number];

/** Who receives a boost. For a fighter's stat, anything short of `squad` means the wearer. */
export type Reach = 'self' | 'neighbours' | 'satchel' | 'squad';

export interface Boost {
  readonly kind: 'boost';
  readonly stat: ItemStat | UnitStat;
  readonly amount: Amount;
  readonly reach: Reach;
  /** Only items with this tag receive it. */
  readonly tag?: Tag;
  /** It counts once for each neighbour that has this tag. `any` counts all, `empty` free cells. */
  readonly per?: Tag;
}

/** Neighbouring weapons that have no element take this one. */
export interface Infusion {
  readonly kind: 'infuse';
  readonly element: Element;
}

/** The wearer's resistance to this element rises one tier. */
export interface Ward {
  readonly kind: 'ward';
  readonly element: Element;
}

/**
 * When a trigger fires. Only attacks count as `hit`, `struck` and `kill`, and `wounded` and `fall`
 * come once a battle, so triggers cannot feed one another without end.
 */
export type TriggerTiming =
  | { readonly on: 'start' | 'kill' | 'fall' }
  | { readonly on: 'timer'; readonly ticks: number }
  | { readonly on: 'hit' | 'struck'; readonly every: number }
  | { readonly on: 'wounded'; readonly belowPercent: number };

/** `foe` is the other party to a hit, or else whoever an attack on the front row would find. */
export type Target = 'self' | 'allies' | 'weakestAlly' | 'foe' | 'backFoe' | 'foes';

export type Affliction = 'burn' | 'poison' | 'slow' | 'sunder' | 'stagger';

/** The items in a satchel that a monster's skill targets. */
export type ItemPick =
  | { readonly by: 'zone'; readonly zone: Shape }
  | { readonly by: 'tag'; readonly tag: Tag }
  | { readonly by: 'large' | 'small'; readonly cells: number }
  | { readonly by: 'crowded' | 'lonely'; readonly neighbours: number };

/**
 * What `amount` means for each kind:
 * - `strike`, `backlash` (for each picked item), `burn` and `poison` (a second): percent of ATK
 * - `heal`, `barrier`, `revive`: percent of the owner's full HP
 * - `slow`, `sunder`, `rally`: percent of pace or DEF, for as long as the ruleset says
 * - `stagger`, `charge` (of neighbouring items): percent of a timer
 * - `fury`: percent of ATK, for the rest of the battle
 * - `mana`, `drain`: mana; `summon`: monsters
 * - `invulnerable`, `echo`, `jam`: ticks; `cleanse`: nothing
 */
export type Outcome = { readonly target: Target; readonly amount: Amount } & (
  | { readonly kind: Affliction | PlainOutcomeKind }
  | { readonly kind: 'summon'; readonly species: string }
  | { readonly kind: 'jam' | 'backlash'; readonly pick: ItemPick }
);

export type PlainOutcomeKind =
  | 'strike'
  | 'heal'
  | 'barrier'
  | 'revive'
  | 'cleanse'
  | 'rally'
  | 'charge'
  | 'fury'
  | 'mana'
  | 'drain'
  | 'invulnerable'
  | 'echo';

export interface Trigger {
  readonly kind: 'trigger';
  readonly when: TriggerTiming;
  readonly outcome: Outcome;
}

/** The closed set that items, fittings, synergies, blessings and monsters are all made of. */
export type Effect = Boost | Infusion | Ward | Trigger;

const itemStats: ReadonlySet<string> = new Set(ITEM_STATS);

export function isItemStat(stat: ItemStat | UnitStat): stat is ItemStat {
  return itemStats.has(stat);
}
