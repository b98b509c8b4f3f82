import {
  aBattle,
  aMonster,
  aWeapon,
  damagesOf,
  every,
  lab,
  rulesWith,
  summon,
  ticksOf,
} from '@chaosforge/content/test-support';
import { floorRow, foeStatsOf } from '../src/index.js';

const average = aMonster({ hp: 30, atk: 5, def: 2, spd: 8 });
const statsOf = (tier, floor, spec = average) => {
  const { hp, atk, def, spd } = foeStatsOf(lab, { spec, tier }, floor);
  return [hp, atk, def, spd];
};

it('multiplies the floor’s figures by the archetype', () => {
  expect(statsOf('plain', 30)).toEqual([339, 57, 23, 20]);
  expect(statsOf('plain', 30, aMonster({ hp: 60, atk: 15, def: 1, spd: 4 }))).toEqual([
    678, 171, 11, 10,
  ]);
});

it.each([
  [5, 22],
  [14, 22],
  [15, 28],
  [100, 28],
])('gives a boss on floor %i %i tenths of the HP and ATK', (floor, tenths) => {
  const { hp, atk, def, spd } = floorRow(lab, floor);
  const raised = (stat) => Math.floor((stat * tenths) / 10);
  expect(statsOf('boss', floor)).toEqual([raised(hp), raised(atk), def, spd]);
});

it('stands elites between plain monsters and bosses', () => {
  const [plain, elite, boss] = ['plain', 'elite', 'boss'].map((tier) => statsOf(tier, 10));
  for (const stat of [0, 1]) {
    expect(elite[stat]).toBeGreaterThan(plain[stat]);
    expect(elite[stat]).toBeLessThan(boss[stat]);
  }
});

describe('phase two', () => {
  const boss = { skill: 'none', hardensTo: ['fire'] };
  const against = (weapon, changes = {}) =>
    aBattle({
      items: [aWeapon(weapon)],
      foes: [aMonster({ hp: 600, atk: 40, spd: 15, boss, ...changes })],
    });

  it('begins at half HP, once, and raises ATK by a quarter', () => {
    const battle = against({});
    expect(ticksOf(battle.all({ type: 'phaseTwo' }))).toEqual([60]);
    expect(damagesOf(battle.hits({ source: 1 }))).toEqual([40, 40, 50, 50, 50]);
  });

  it('does not begin one HP above half', () => {
    expect(ticksOf(against({ atk: 299 }).all({ type: 'phaseTwo' }))).toEqual([40]);
  });

  it.each([
    ['weak', 'neutral'],
    ['neutral', 'resistant'],
    ['resistant', 'warded'],
    ['warded', 'warded'],
  ])('turns %s into %s, for the named elements only', (before, after) => {
    const affinities = { fire: before, water: before };
    const lastAffinity = (element) =>
      against({ element }, { affinities, atk: 1 }).hits({ source: 0, cause: 'attack' }).at(-1)
        .affinity;
    expect([lastAffinity('fire'), lastAffinity('water')]).toEqual([after, before]);
  });

  it('is for bosses alone', () => {
    expect(against({}, { boss: null }).all({ type: 'phaseTwo' })).toEqual([]);
  });
});

it('caps what monsters summon, and needs the summoned beaten too', () => {
  const rules = rulesWith({ monsters: [aMonster({ id: 'bat', hp: 30 })] });
  const foes = [aMonster({ hp: 30, effects: [every(1, summon('bat', 1000))] })];
  const battle = aBattle({ rules, items: [aWeapon()], foes });
  expect(battle.all({ type: 'summon' })).toHaveLength(lab.battle.summonsMax);
  expect(battle.all({ type: 'fall' })).toHaveLength(lab.battle.summonsMax + 1);
  expect(battle.verdict).toBe('victory');
});
