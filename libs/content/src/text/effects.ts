import { TICKS_PER_SECOND, amountAt } from '@chaosforge/engine';
import type {
  Boost,
  Effect,
  ItemPick,
  TriggerTiming,
  Outcome,
  Ruleset,
  Tier,
} from '@chaosforge/engine';
import type { Phrase } from './phrase.js';

/** Amounts that count ticks, which players read as seconds. */
const IN_TICKS: readonly string[] = ['echoTicks', 'invulnerable', 'echo', 'jam'];

function readable(kind: string, amount: number): number {
  return IN_TICKS.includes(kind) ? amount / TICKS_PER_SECOND : amount;
}

function tagged(tag: string): Phrase {
  return { key: `tag.${tag}` };
}

function describeBoost({ stat, amount, reach, tag, per }: Boost, tier: Tier): Phrase {
  const value = readable(stat, amountAt(amount, tier));
  const signed = {
    key: value < 0 ? 'effect.minus' : 'effect.plus',
    values: { amount: Math.abs(value) },
  };
  let boost: Phrase = { key: `stat.${stat}`, values: { signed, amount: value } };
  if (per === 'any' || per === 'empty') boost = { key: `effect.per.${per}`, values: { boost } };
  else if (per) boost = { key: 'effect.per.tag', values: { boost, tag: tagged(per) } };
  if (reach === 'self') return boost;
  return tag
    ? { key: `effect.reachTagged.${reach}`, values: { boost, tag: tagged(tag) } }
    : { key: `effect.reach.${reach}`, values: { boost } };
}

function describeTiming(when: TriggerTiming): Phrase {
  const key = `effect.when.${when.on}`;
  switch (when.on) {
    case 'timer':
      return { key, values: { seconds: when.ticks / TICKS_PER_SECOND } };
    case 'hit':
    case 'struck':
      return when.every === 1 ? { key } : { key: `${key}Every`, values: { count: when.every } };
    case 'wounded':
      return { key, values: { percent: when.belowPercent } };
    default:
      return { key };
  }
}

function describePick(pick: ItemPick): Phrase {
  const key = `effect.pick.${pick.by}`;
  switch (pick.by) {
    case 'zone':
      return { key };
    case 'tag':
      return { key, values: { tag: tagged(pick.tag) } };
    case 'large':
    case 'small':
      return { key, values: { count: pick.cells } };
    case 'crowded':
    case 'lonely':
      return { key, values: { count: pick.neighbours } };
  }
}

export function describeOutcome({ battle }: Ruleset, outcome: Outcome, tier: Tier = 1): Phrase {
  const { kind } = outcome;
  const lasting: Partial<Record<string, number>> = battle.statusTicks;
  const values = {
    amount: readable(kind, amountAt(outcome.amount, tier)),
    target: { key: `effect.target.${outcome.target}` },
    seconds: (lasting[kind] ?? 0) / TICKS_PER_SECOND,
    ...(kind === 'echo' && {
      share: battle.echo.sharePercent,
      seconds: battle.echo.delayTicks / TICKS_PER_SECOND,
    }),
    ...('pick' in outcome && { pick: describePick(outcome.pick) }),
    ...('species' in outcome && { species: { key: `monster.${outcome.species}.name` } }),
  };
  return { key: `effect.outcome.${kind}`, values };
}

export function describeEffect(rules: Ruleset, effect: Effect, tier: Tier = 1): Phrase {
  switch (effect.kind) {
    case 'boost':
      return describeBoost(effect, tier);
    case 'infuse':
    case 'ward':
      return {
        key: `effect.${effect.kind}`,
        values: { element: { key: `element.${effect.element}` } },
      };
    case 'trigger': {
      const outcome = describeOutcome(rules, effect.outcome, tier);
      return { key: 'effect.trigger', values: { when: describeTiming(effect.when), outcome } };
    }
  }
}

/** One line for each effect that does something at this tier. */
export function describeEffects(
  rules: Ruleset,
  effects: readonly Effect[],
  tier: Tier = 1,
): Phrase[] {
  return effects
    .filter((effect) => effect.kind !== 'boost' || amountAt(effect.amount, tier) !== 0)
    .map((effect) => describeEffect(rules, effect, tier));
}
