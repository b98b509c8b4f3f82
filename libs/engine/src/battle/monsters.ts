import { percentOf } from '../numbers/exact.js';
import { floorRow } from '../numbers/formulas.js';
import type { Effect } from '../rules/effects.js';
import type { Ruleset } from '../rules/ruleset.js';
import type { Element } from '../rules/vocabulary.js';
import type { Foe } from '../state.js';
import { affinitiesOf, type Affinities } from './elements.js';

/** A monster's final numbers on one floor. */
export interface FoeStats {
  readonly hp: number;
  readonly atk: number;
  readonly def: number;
  readonly spd: number;
  readonly element: Element | null;
  readonly affinities: Affinities;
  readonly effects: readonly Effect[];
}

function tierPercents(
  { growth }: Ruleset,
  { tier }: Foe,
  floor: number,
): { hp: number; atk: number } {
  if (tier === 'plain') return { hp: 100, atk: 100 };
  if (tier === 'elite') return growth.elitePercent;
  const { early, late, from } = growth.bossPercent;
  const percent = floor < from ? early : late;
  return { hp: percent, atk: percent };
}

export function foeStatsOf(rules: Ruleset, foe: Foe, floor: number): FoeStats {
  const { archetype, heft, element, affinities, effects } = foe.spec;
  const base = floorRow(rules, floor);
  const tier = tierPercents(rules, foe, floor);
  const built = (stat: 'hp' | 'atk'): number =>
    Math.max(1, Math.floor((base[stat] * archetype[stat] * heft[stat] * tier[stat]) / 1e6));
  return {
    hp: built('hp'),
    atk: built('atk'),
    def: percentOf(base.def, archetype.def),
    spd: Math.max(1, percentOf(base.spd, archetype.spd)),
    element,
    affinities: { ...affinitiesOf(rules, element), ...affinities },
    effects: [...archetype.effects, ...effects],
  };
}
