import { POSITIONS } from '@chaosforge/engine';
import type { Dice, ItemSpec, MonsterSpec, Ruleset } from '@chaosforge/engine';
import { currentRuleset } from '../../src/index.js';

/** A ruleset with some figures changed. Lists are replaced, and sections are merged. */
export function rulesWith(changes, base: Ruleset = lab): Ruleset {
  const merged = Object.entries(changes).map(([name, change]) => [
    name,
    Array.isArray(change) ? change : { ...base[name], ...(change as object) },
  ]);
  return { ...base, ...Object.fromEntries(merged) };
}

export function positionsWith(changes, base: Ruleset = lab) {
  return Object.fromEntries(POSITIONS.map((id) => [id, { ...base.positions[id], ...changes }]));
}

/**
 * The real rules with round numbers in place of a few that are open to tuning: every member has
 * 1,000 HP and no DEF in chapter I, SPD 15 is one attack a second, and no synergy forms by accident.
 */
export const lab: Ruleset = rulesWith(
  {
    positions: positionsWith({ hp: 1000, def: 0 }, currentRuleset),
    battle: { attackCharge: 300 },
    chapters: currentRuleset.chapters.with(0, { ...currentRuleset.chapters[0], gradePercent: 100 }),
    synergies: [],
  },
  currentRuleset,
);

export function byId<Spec extends { id: string }>(list: readonly Spec[], id: string): Spec {
  const spec = list.find((entry) => entry.id === id);
  if (!spec) throw new Error(`The ruleset has no ${id}.`);
  return spec;
}

export const realItem = (id: string) => byId(currentRuleset.items, id);

/** A one-cell artifact that does nothing and costs no upkeep. */
export function anItem({ upkeep = 0, ...changes } = {}): ItemSpec {
  return {
    kind: 'item',
    id: 'trinket',
    origin: 'artifact',
    category: 'accessory',
    rarity: 'common',
    element: null,
    shape: ['#'],
    tags: [],
    synergyTags: [],
    positions: POSITIONS,
    slot: null,
    atk: 0,
    hp: 0,
    def: 0,
    upkeep: [upkeep, upkeep, upkeep, upkeep, upkeep],
    durability: [4, 5, 6, 7, 8],
    attack: null,
    frame: null,
    chimera: null,
    effects: [],
    ...changes,
  };
}

/** It deals 100 a second to a foe with no DEF. */
export function aWeapon({ spd = 15, style = 'thrown', aim = 'front', ...changes } = {}): ItemSpec {
  return anItem({
    id: 'stick',
    category: 'weapon',
    tags: ['weapon'],
    atk: 100,
    attack: { spd, style, aim },
    ...changes,
  });
}

export function anOopart(changes = {}): ItemSpec {
  return anItem({ id: 'relic', origin: 'oopart', category: 'relic', durability: null, ...changes });
}

/** Its figures are those of a plain one on floor 1. By default it is a nearly harmless dummy. */
export function aMonster({
  hp = 1_000_000,
  atk = 1,
  def = 0,
  spd = 1,
  row = 'front',
  aim = 'front',
  style = 'thrown',
  ...changes
} = {}): MonsterSpec {
  const percent = (wanted, base) => Math.ceil((wanted * 100) / base);
  const shares = {
    hp: percent(hp, 30),
    atk: percent(atk, 5),
    def: percent(def, 2),
    spd: percent(spd, 8),
  };
  return {
    id: 'dummy',
    archetype: { id: 'dummy', ...shares, row, aim, style, effects: [] },
    heft: { hp: 100, atk: 100 },
    element: null,
    affinities: {},
    effects: [],
    boss: null,
    ...changes,
  } as MonsterSpec;
}

/** Dice that give these rolls, and then the last for ever. */
export function scripted(...rolls: number[]): Dice {
  let next = 0;
  return { below: (bound) => Math.min(rolls[Math.min(next++, rolls.length - 1)], bound - 1) };
}

/** Every chance comes true, and the first of a list is picked. */
export const lucky = scripted(0);
/** No chance under 100% comes true, and the last of a list is picked. */
export const unlucky = scripted(99);

export function times<T>(count: number, make: (index: number) => T): T[] {
  return Array.from({ length: count }, (_, index) => make(index));
}
