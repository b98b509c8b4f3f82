import { battleSlotsOf, floorPower, type Ruleset } from '@chaosforge/engine';

export interface LevelRow {
  readonly level: number;
  readonly xpToNext: number;
  readonly battleSlots: number;
}

const tables = new WeakMap<Ruleset, readonly LevelRow[]>();

export function levelTableOf(rules: Ruleset): readonly LevelRow[] {
  const known = tables.get(rules);
  if (known) return known;
  const { max, base, exponent } = rules.levels;
  const table = Array.from({ length: max }, (_, index) => {
    const level = index + 1;
    const battleSlots = battleSlotsOf(rules, level);
    return { level, xpToNext: floorPower([base, 1], level, exponent), battleSlots };
  });
  tables.set(rules, table);
  return table;
}

export function levelOf(rules: Ruleset, meritXp: number): number {
  let left = meritXp;
  for (const { level, xpToNext } of levelTableOf(rules)) {
    if (left < xpToNext) return level;
    left -= xpToNext;
  }
  return rules.levels.max;
}
