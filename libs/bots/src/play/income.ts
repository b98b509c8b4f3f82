import { chapterAt, encounterAt, spillOf, sumOf, type Ruleset } from '@chaosforge/engine';

/** What winning a floor pays on average, to the chapter's usual squad. */
export function meanPayOf(rules: Ruleset, floor: number): number {
  const { rollMax } = rules.rewards.spill;
  const spill = sumOf(encounterAt(rules, floor), (place) => {
    const tier = typeof place === 'string' ? place : 'boss';
    return (spillOf(rules, tier, floor, 0) + spillOf(rules, tier, floor, rollMax)) / 2;
  });
  const { draft, referenceWeightPercent } = chapterAt(rules, floor);
  const ochlers = draft.usual.filter((id) => rules.positions[id].condenses).length;
  return (spill * ochlers * 100) / referenceWeightPercent;
}
