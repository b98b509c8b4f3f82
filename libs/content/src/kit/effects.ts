import { TICKS_PER_SECOND, percentOf } from '@chaosforge/engine';
import type {
  Affliction,
  Amount,
  Boost,
  ByTier,
  Element,
  Infusion,
  ItemPick,
  ItemStat,
  TriggerTiming,
  Outcome,
  PlainOutcomeKind,
  Tag,
  Target,
  Trigger,
  UnitStat,
  Ward,
} from '@chaosforge/engine';

// Short builders for effects, so that an item's definition reads like its card.

export function seconds(count: number): number {
  return count * TICKS_PER_SECOND;
}

function scale(base: number, [a, b, c, d, e]: ByTier): ByTier {
  const at = (percent: number): number => percentOf(base, percent);
  return [at(a), at(b), at(c), at(d), at(e)];
}

/** For the effect that an item is bought for: a merge makes it about 1.7 times as good. */
export function steep(base: number): ByTier {
  return scale(base, [100, 170, 280, 440, 660]);
}

/** For a side effect, or one that must stay well under 100%. */
export function gentle(base: number): ByTier {
  return scale(base, [100, 125, 150, 175, 200]);
}

/** Every boost has the same fields in the same order, which keeps the engine's reads of them fast. */
function boost({ stat, amount, reach, tag, per }: Omit<Boost, 'kind'>): Boost {
  return { kind: 'boost', stat, amount, reach, tag: tag === 'any' ? undefined : tag, per };
}

export function self(stat: ItemStat | UnitStat, amount: Amount): Boost {
  return boost({ stat, amount, reach: 'self' });
}

export function neighbours(tag: Tag, stat: ItemStat, amount: Amount): Boost {
  return boost({ stat, amount, reach: 'neighbours', tag });
}

export function satchel(tag: Tag, stat: ItemStat, amount: Amount): Boost {
  return boost({ stat, amount, reach: 'satchel', tag });
}

export function squad(given: Boost): Boost {
  return boost({ ...given, reach: 'squad' });
}

export function per(neighbour: Tag, given: Boost): Boost {
  return boost({ ...given, per: neighbour });
}

export function infuse(element: Element): Infusion {
  return { kind: 'infuse', element };
}

export function ward(element: Element): Ward {
  return { kind: 'ward', element };
}

export function does(kind: Affliction | PlainOutcomeKind, target: Target, amount: Amount): Outcome {
  return { kind, target, amount };
}

export function jam(pick: ItemPick, ticks: number): Outcome {
  return { kind: 'jam', target: 'foes', amount: ticks, pick };
}

export function backlash(pick: ItemPick, atkPercent: number): Outcome {
  return { kind: 'backlash', target: 'foes', amount: atkPercent, pick };
}

export function summon(species: string, count: number): Outcome {
  return { kind: 'summon', target: 'self', amount: count, species };
}

function trigger(when: TriggerTiming, outcome: Outcome): Trigger {
  return { kind: 'trigger', when, outcome };
}

export function on(moment: 'start' | 'kill' | 'fall', outcome: Outcome): Trigger {
  return trigger({ on: moment }, outcome);
}

export function every(ticks: number, outcome: Outcome): Trigger {
  return trigger({ on: 'timer', ticks }, outcome);
}

export function onHit(count: number, outcome: Outcome): Trigger {
  return trigger({ on: 'hit', every: count }, outcome);
}

export function whenStruck(count: number, outcome: Outcome): Trigger {
  return trigger({ on: 'struck', every: count }, outcome);
}

export function whenWounded(belowPercent: number, outcome: Outcome): Trigger {
  return trigger({ on: 'wounded', belowPercent }, outcome);
}
