import {
  durabilityOf,
  footprintOf,
  isBroken,
  kitsOf,
  summoningsOf,
  surroundingsOf,
} from '@chaosforge/engine';
import type { Cells, Item, ItemPick, MonsterSpec, RunState } from '@chaosforge/engine';

/** Which items in a satchel a monster's skills target. */
export function picksOf({ effects }: MonsterSpec): ItemPick[] {
  return effects.flatMap((effect) =>
    effect.kind === 'trigger' && 'pick' in effect.outcome ? [effect.outcome.pick] : [],
  );
}

export function zoneOf(picks: readonly ItemPick[]): Cells {
  return picks.reduce(
    (cells, pick) => cells | (pick.by === 'zone' ? footprintOf(pick.zone).cells : 0),
    0,
  );
}

/** Which items the coming battle's monsters target. */
export function comingPicksOf({ phase, foes }: RunState): ItemPick[] {
  return phase === 'shop' ? foes.flatMap(({ spec }) => picksOf(spec)) : [];
}

/** The packed orbs that summon nothing, because the squad has all the chimeras that it may. */
export function unsummonedOf(state: RunState): Item[] {
  const orbs = state.members.flatMap(({ satchel }) =>
    satchel.filter(({ item }) => item.spec.chimera),
  );
  if (orbs.length <= state.rules.battle.chimerasMax) return [];
  const kits = kitsOf(state);
  const summoning = summoningsOf(kits, surroundingsOf(state)).map(({ piece }) => piece);
  return kits
    .flatMap(({ pieces }) => pieces)
    .filter((piece) => piece.item.spec.chimera && !summoning.includes(piece))
    .map(({ item }) => item);
}

export interface Weaknesses {
  /** The numbers of the members who cannot attack. */
  readonly unarmed: readonly number[];
  readonly broken: readonly Item[];
  /** What will not outlast the coming battle. */
  readonly breaking: readonly Item[];
}

export function weaknessesOf(state: RunState): Weaknesses {
  const kits = kitsOf(state);
  return {
    unarmed: kits.flatMap(({ pieces }, member) =>
      pieces.some(({ item }) => item.spec.attack ?? item.spec.chimera) ? [] : [member],
    ),
    broken: state.members
      .flatMap(({ satchel }) => satchel.map(({ item }) => item))
      .filter(isBroken),
    breaking: kits
      .flatMap(({ pieces }) => pieces)
      .filter(({ item, boosts }) => durabilityOf(item) === 1 && boosts.preserve <= 0)
      .map(({ item }) => item),
  };
}
