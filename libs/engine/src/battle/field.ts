import type { Listener, Origin, UnitView } from '../events.js';
import type { ItemBoosts, UnitBoosts } from '../loadout/boosts.js';
import type { Piece } from '../loadout/pieces.js';
import type { Dice } from '../numbers/dice.js';
import type { TriggerTiming, Outcome } from '../rules/effects.js';
import type { SkillSpec } from '../rules/fighters.js';
import type { Ruleset } from '../rules/ruleset.js';
import type { Element } from '../rules/vocabulary.js';
import type { Attack } from '../rules/wares.js';
import type { Affinities } from './elements.js';

// A battle is the one place where the engine changes things in place. None of it outlives the battle.

/** What acts: one of a member's items, or a fighter's own body. */
export interface Source {
  readonly unit: Unit;
  /** For a chimera, its orb. */
  readonly piece: Piece | null;
  readonly element: Element | null;
  readonly attack: Attack | null;
  readonly boosts: Readonly<ItemBoosts>;
  baseAtk: number;
  atk: number;
  furyPercent: number;
  jammedUntil: number;
}

/** A trigger bound to its source for one battle. */
export interface ArmedTrigger {
  readonly source: Source;
  readonly when: TriggerTiming;
  readonly outcome: Outcome;
  readonly amount: number;
  /** How many times its `when` has occurred. */
  count: number;
}

/** Gains `rate` times the unit's pace each tick, and goes off at `full`. */
interface Timer {
  readonly source: Source;
  /** Null for an attack. */
  readonly trigger: ArmedTrigger | null;
  readonly rate: number;
  readonly full: number;
  charge: number;
}

/** A status of some strength, which holds while the tick is below `until`. */
export interface TimedStatus {
  amount: number;
  until: number;
}

interface DamageOverTime {
  readonly source: Source;
  damage: number;
}

export interface Unit extends UnitView {
  readonly affinities: Affinities;
  readonly boosts: Readonly<UnitBoosts>;
  /** The first is its own body, which acts for skills, thorns and blessings. */
  readonly sources: Source[];
  readonly timers: Timer[];
  readonly triggers: ArmedTrigger[];
  readonly skill: SkillSpec | null;
  readonly manaPerTick: number;
  readonly interceptPercent: number;
  /** The elements that a boss hardens to, until its phase two has come. */
  hardensTo: readonly Element[] | null;
  /** Picks a monster's next target. It starts at the unit's number, so a pack spreads its hits. */
  turn: number;
  hp: number;
  barrier: number;
  /** In units of `MANA_SCALE`. */
  mana: number;
  skillReadyAt: number;
  invulnerableUntil: number;
  echoUntil: number;
  steadyUntil: number;
  burn: (DamageOverTime & { readonly until: number }) | null;
  poison: DamageOverTime[];
  readonly slow: TimedStatus;
  readonly sunder: TimedStatus;
  readonly rally: TimedStatus;
}

export const MANA_SCALE = 2000;

/** A shot that an Echo will repeat. */
interface EchoShot {
  readonly tick: number;
  readonly source: Source;
  readonly target: Unit;
  readonly damage: number;
}

export interface Field {
  readonly rules: Ruleset;
  readonly floor: number;
  readonly dice: Dice;
  readonly emit: Listener | undefined;
  /** All who have entered, in the order in which they act. */
  readonly units: Unit[];
  /** Those still standing, in the order in which they are aimed at. */
  squad: readonly Unit[];
  monsters: readonly Unit[];
  readonly echoShots: EchoShot[];
  /** Those who lost HP since casualties were last resolved. */
  readonly harmed: Unit[];
  /** Those who are down for good, in the order in which they fell. */
  readonly fallen: Unit[];
  membersStanding: number;
  summons: number;
  tick: number;
}

export function alliesOf(field: Field, unit: Unit): readonly Unit[] {
  return unit.kind === 'monster' ? field.monsters : field.squad;
}

export function foesOf(field: Field, unit: Unit): readonly Unit[] {
  return unit.kind === 'monster' ? field.squad : field.monsters;
}

export function amountNow(field: Field, status: TimedStatus): number {
  return field.tick < status.until ? status.amount : 0;
}

export function originOf(source: Source | null): Origin {
  const item = source?.piece?.item;
  return {
    source: source?.unit.unit ?? null,
    item: item?.uid ?? null,
    itemId: item?.spec.id ?? null,
  };
}

export function viewOf(fighter: Unit): UnitView {
  const { unit, kind, id, tier, element, row, hpMax, def, summoner } = fighter;
  return { unit, kind, id, tier, element, row, hpMax, def, summoner };
}
