import { currentRuleset } from '@chaosforge/content';
import { chaosforge } from './run.js';

let rules;
beforeAll(async () => ([rules] = (await chaosforge('rules', '--json')).lines));

const ids = (list) => list.map(({ id }) => id);

it('gives the worked values of floors and levels', () => {
  expect([rules.floors.length, rules.levels.length]).toEqual([100, 30]);
  expect(rules.floors[0]).toEqual({ floor: 1, hp: 30, atk: 5, def: 2, spd: 8, rerollCost: 1 });
  expect(rules.floors[99]).toMatchObject({ floor: 100, hp: 1077, atk: 180, rerollCost: 26 });
  expect(rules.levels[28]).toEqual({ level: 29, xpToNext: 20_875, battleSlots: 10 });
});

it('prices every rarity and tier on every floor, by the formula', () => {
  expect(rules.prices).toHaveLength(5 * 5 * 100);
  for (const { base, tier, floor, buy, sell } of rules.prices) {
    expect(buy).toBe(Math.floor(base * tier ** 1.6 * (1 + 0.03 * floor) + 1e-9));
    expect(sell).toBe(Math.floor((buy * 45) / 100));
  }
});

it('leaves out no part of the ruleset', () => {
  for (const [name, part] of Object.entries(currentRuleset)) {
    if (Array.isArray(part)) expect(ids(rules[name])).toEqual(ids(part));
    else if (name === 'positions') expect(ids(rules.positions)).toEqual(Object.keys(part));
    else if (name === 'id') expect(rules.ruleset).toBe(part);
    else expect(rules.figures[name]).toEqual(part);
  }
  expect(new Set(rules.items.map(({ origin }) => origin))) //
    .toEqual(new Set(['artifact', 'oopart', 'orb']));
});

it('prints an earlier ruleset, without the rules that came later', async () => {
  const [first] = (await chaosforge('rules', 'figures', '--ruleset', '1', '--json')).lines;

  expect(first.ruleset).toBe(1);
  expect([first.figures.finalSale, rules.figures.finalSale]).toEqual([undefined, true]);
});

it('lists the bosses of each chapter among the monsters', () => {
  const bosses = rules.chapters.flatMap((chapter) => chapter.bosses);

  expect(bosses).toHaveLength(20);
  expect(ids(rules.monsters)).toEqual(expect.arrayContaining(bosses));
});

it('prints only the sections asked for, in aligned columns', async () => {
  const { stdout } = await chaosforge('rules', 'floors', 'synergies');

  expect(stdout.match(/^[A-Z]+$/gm)).toEqual(['FLOORS', 'SYNERGIES']);
  expect(stdout).toContain(
    'Floor    HP  ATK  DEF  SPD  Reroll\n    1    30    5    2    8       1\n',
  );
  expect(stdout).toMatch(/^Blade Wall +Blade beside/m);
});
