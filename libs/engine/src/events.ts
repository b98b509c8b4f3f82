import type { Affliction } from './rules/effects.js';
import type { Affinity, AttackStyle, Element, MonsterTier, Row } from './rules/vocabulary.js';

/** A fighter as it enters the battle. Later events name it by `unit`. */
export interface UnitView {
  /** A member's number is its place in the squad. */
  readonly unit: number;
  readonly kind: 'member' | 'chimera' | 'monster';
  /** A position, an orb or a species. */
  readonly id: string;
  readonly tier: MonsterTier | null;
  readonly element: Element | null;
  readonly row: Row;
  readonly hpMax: number;
  readonly def: number;
  /** The sage or the monster that called it. */
  readonly summoner: number | null;
}

/** Who did it, and with what. A chimera acts with its orb; a monster has no item. */
export interface Origin {
  readonly source: number | null;
  readonly item: number | null;
  readonly itemId: string | null;
}

export type HitCause =
  'attack' | 'splash' | 'effect' | 'echo' | 'thorns' | 'burn' | 'poison' | 'overtime';

export interface HitEvent extends Origin {
  readonly type: 'hit';
  readonly tick: number;
  readonly target: number;
  readonly cause: HitCause;
  readonly style: AttackStyle | null;
  readonly element: Element | null;
  readonly affinity: Affinity;
  readonly multiplierThousandths: number;
  readonly rider: Affliction | null;
  readonly critical: boolean;
  /** The HP that the target lost. */
  readonly damage: number;
  /** What a barrier or invulnerability took. */
  readonly absorbed: number;
  /** The target's HP and barrier afterwards. */
  readonly hp: number;
  readonly barrier: number;
}

export type Status = Affliction | 'rally' | 'invulnerable';

export type BattleEvent =
  | HitEvent
  | ({ readonly tick: number } & Readonly<
      | { type: 'begin'; floor: number; units: readonly UnitView[] }
      | { type: 'summon'; unit: UnitView }
      /** An item's or a monster's triggered effect goes off. */
      | ({ type: 'trigger' } & Origin)
      | ({ type: 'heal' | 'revive'; target: number; amount: number; hp: number } & Origin)
      | ({ type: 'barrier'; target: number; amount: number; barrier: number } & Origin)
      /** Poison, which has no `untilTick`, lasts until it is cleansed. */
      | ({ type: 'status'; target: number; status: Status; untilTick: number | null } & Origin)
      | ({ type: 'cleanse'; target: number } & Origin)
      | ({ type: 'jam'; target: number; items: readonly number[]; untilTick: number } & Origin)
      | { type: 'intercept'; unit: number; instead: number }
      | { type: 'skill'; unit: number; skill: string }
      | { type: 'echo'; unit: number; untilTick: number }
      | { type: 'phaseTwo'; unit: number }
      | { type: 'fall'; unit: number }
      | { type: 'end'; verdict: BattleVerdict }
    >);

export type BattleVerdict = 'victory' | 'fallen' | 'timeout';

/** What happens around battles. */
export type RunEvent = Readonly<
  | { type: 'synergy'; synergy: string; member: number }
  | { type: 'upkeep'; ochl: number }
  | { type: 'break'; member: number; item: number; itemId: string }
  | { type: 'condense'; spill: number; ochl: number }
  | { type: 'gift'; item: number; itemId: string }
  | { type: 'ruin'; ruin: string; fate: number }
>;

export type GameEvent = BattleEvent | RunEvent;

/** Events are built only when a listener is given, so simulations without one stay fast. */
export type Listener = (event: GameEvent) => void;

export function isBattleEvent(event: GameEvent): event is BattleEvent {
  return 'tick' in event;
}
