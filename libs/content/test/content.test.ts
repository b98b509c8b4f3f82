import { readFileSync, readdirSync } from 'node:fs';
import {
  POSITIONS,
  RARITIES,
  cellAt,
  countCells,
  firstFit,
  fits,
  footprintOf,
  haloOf,
} from '@chaosforge/engine';
import { currentRuleset as rules, rulesetOf, rulesets } from '../src/index.js';
import { orb } from '../src/ruleset-1/items/make.js';
import { times } from './support/fixtures.js';

const { items, fittings, monsters, chapters, blessings, synergies, fusions } = rules;
const ofOrigin = (origin) => items.filter((spec) => spec.origin === origin);
const bosses = monsters.filter(({ boss }) => boss);
const idsOf = (specs) => specs.map(({ id }) => id);
const sizeOf = ({ shape }) => countCells(footprintOf(shape).cells);
const repeatsIn = (list) => list.filter((entry, index) => list.indexOf(entry) !== index);
const withoutNumbers = (value) =>
  JSON.stringify(value, (key, field) =>
    key === 'amount' || typeof field === 'number' ? 0 : field,
  );

it('finds a ruleset by its id', () => {
  expect(rulesets.map(({ id }) => rulesetOf(id))).toEqual(rulesets);
  expect(rulesetOf(0)).toBeUndefined();
});

it('has as much of everything as the game promises', () => {
  expect(['artifact', 'oopart', 'orb'].map((origin) => ofOrigin(origin).length)).toEqual([
    47, 12, 16,
  ]);
  expect([fusions.length, bosses.length, chapters.length]).toEqual([3, 20, 10]);
  expect(monsters.length - bosses.length).toBeGreaterThanOrEqual(40);
  expect(new Set(monsters.map(({ archetype }) => archetype)).size).toBeGreaterThanOrEqual(6);
  expect(blessings.length).toBeGreaterThanOrEqual(20);
  expect(synergies.length).toBeGreaterThanOrEqual(8);
  expect(idsOf(synergies)).toEqual(expect.arrayContaining(['blade_wall', 'arcane_focus']));
});

describe('ids', () => {
  const ids = idsOf([items, fittings, monsters, blessings, rules.ruins, synergies].flat());

  it('are distinct, in snake case', () => {
    expect(repeatsIn(ids)).toEqual([]);
    expect(ids.filter((id) => !/^[a-z]+(_[a-z]+)*$/.test(id))).toEqual([]);
  });

  it('are never named by the engine', () => {
    const root = new URL('../../engine/src/', import.meta.url);
    const files = readdirSync(root, { recursive: true }).filter((name) => name.endsWith('.ts'));
    const source = files.map((name) => readFileSync(new URL(name, root), 'utf8')).join('\n');
    expect(source).toContain("'victory'");
    expect(ids.filter((id) => new RegExp(`['"\`]${id}['"\`]`).test(source))).toEqual([]);
  });
});

describe('items', () => {
  it('have one connected shape, with no margin, that fits a new satchel', () => {
    const faulty = items.filter(({ shape }) => {
      const { cells, points, width, height } = footprintOf(shape);
      const reached = points.reduce((all) => all | (haloOf(all) & cells), cellAt(points[0]));
      const [xs, ys] = ['x', 'y'].map((axis) => new Set(points.map((point) => point[axis])));
      const tidy = shape.every((row) => row.length === width && /^[#.]+$/.test(row));
      const tight = xs.size === width && ys.size === height;
      return !(
        tidy &&
        tight &&
        reached === cells &&
        firstFit(shape, footprintOf(rules.gear.satchel).cells)
      );
    });
    expect(idsOf(faulty)).toEqual([]);
  });

  it('never differ only in numbers, nor even only in shape and element', () => {
    const natures = items.map(({ category, attack, effects, chimera }) =>
      withoutNumbers([category, attack, effects, chimera]),
    );
    expect(repeatsIn(natures)).toEqual([]);
  });

  it('keep HP and DEF off weapons, and upkeep flat through the tiers', () => {
    expect(idsOf(items.filter(({ attack, hp, def }) => attack && hp + def > 0))).toEqual([]);
    expect(idsOf(items.filter(({ upkeep }) => new Set(upkeep).size > 1))).toEqual([]);
  });

  it('wear only if they are artifacts, and last longer at each tier', () => {
    expect(items.filter(({ durability }) => durability)).toEqual(ofOrigin('artifact'));
    const lasting = ({ durability }) =>
      durability.every((n, tier) => n > (durability[tier - 1] ?? 0));
    expect(idsOf(ofOrigin('artifact').filter((spec) => !lasting(spec)))).toEqual([]);
  });

  it('hold 2 more durability if they are epic', () => {
    for (const epic of ofOrigin('artifact').filter(({ rarity }) => rarity === 'epic')) {
      const common = items.find(
        (spec) => spec.rarity === 'common' && spec.category === epic.category,
      );
      expect(epic.durability).toEqual(common.durability.map((battles) => battles + 2));
    }
  });

  it('cover at least 2 cells if they are ooparts', () => {
    expect(Math.min(...ofOrigin('oopart').map(sizeOf))).toBeGreaterThanOrEqual(2);
  });
});

describe('orbs', () => {
  it('are larger the rarer they are', () => {
    const sizes = RARITIES.map((rarity) =>
      ofOrigin('orb')
        .filter((spec) => spec.rarity === rarity)
        .map(sizeOf),
    );
    for (const [index, rarer] of sizes.slice(1).entries()) {
      expect(Math.min(...rarer)).toBeGreaterThan(Math.max(...sizes[index]));
    }
  });

  it.each(RARITIES)('of rarity %s have a power that grows as cells^0.35', (rarity) => {
    const [{ chimera }] = ofOrigin('orb');
    const powerOf = (shape) => orb({ rarity, shape, upkeep: 0, chimera }).chimera.power;
    const unit = powerOf(['#']);
    for (const shape of [['##'], ['#####'], ['####', '####', '####', '####']]) {
      const growth = sizeOf({ shape }) ** 0.35;
      expect(powerOf(shape)).toBeGreaterThanOrEqual(Math.floor(unit * growth));
      expect(powerOf(shape)).toBeLessThan((unit + 1) * growth);
    }
  });
});

describe('references', () => {
  /** Every value of these fields, anywhere in the ruleset. */
  function valuesOf(...fields) {
    const values = new Set();
    JSON.stringify(rules, (key, value) => {
      if (fields.includes(key) && value) for (const one of [value].flat()) values.add(one);
      return value;
    });
    return [...values].filter((value) => typeof value === 'string');
  }
  const missing = (wanted, known) => wanted.filter((value) => !known.includes(value));

  it('name only tags that some item has', () => {
    const named = valuesOf('tag', 'per', 'tags', 'synergyTags', 'focusTags');
    expect(missing(named, [...items.flatMap(({ tags }) => tags), 'any', 'empty'])).toEqual([]);
  });

  it('name only species, skills, marks and items that exist', () => {
    const positions = Object.values(rules.positions);
    expect(missing(valuesOf('species'), idsOf(monsters))).toEqual([]);
    expect(
      missing(
        valuesOf('needsSkill'),
        positions.map(({ skill }) => skill?.id),
      ),
    ).toEqual([]);
    expect(missing(valuesOf('marks'), rules.workbench.marks)).toEqual([]);
    expect(
      missing(
        positions.flatMap(({ starter, body }) => [starter, body ?? starter]),
        items,
      ),
    ).toEqual([]);
    expect(positions.filter(({ id, starter }) => !starter.positions.includes(id))).toEqual([]);
  });

  it('fuse two ooparts of one family into a third', () => {
    for (const { family, inputs, output } of fusions) {
      const kin = idsOf(ofOrigin('oopart').filter(({ tags }) => tags.includes(family)));
      expect(kin.sort()).toEqual([...inputs, output.id].sort());
    }
  });

  it('give every weapon a part, and every fitting some gear', () => {
    const parts = fittings.filter(({ kind }) => kind === 'part');
    const weapons = items.filter(({ category }) => category === 'weapon');
    expect(idsOf(weapons.filter((spec) => !parts.some((part) => fits(part, spec))))).toEqual([]);
    expect(idsOf(fittings.filter((one) => !items.some((spec) => fits(one, spec))))).toEqual([]);
    const classes = weapons.map(({ frame }) => frame.classes[2]);
    expect(
      missing(
        parts.flatMap((part) => part.fits),
        classes,
      ),
    ).toEqual([]);
  });
});

it('lowers a module’s cost with each of its three levels', () => {
  const falling = ({ costs: [one, two, three] }) => one > two && two > three && three > 0;
  expect(idsOf(fittings.filter((spec) => spec.kind === 'module' && !falling(spec)))).toEqual([]);
});

it('gives each ruin fates that add up to 100%', () => {
  const totals = rules.ruins.map(({ fates }) =>
    fates.reduce((sum, { percent }) => sum + percent, 0),
  );
  expect(new Set(totals)).toEqual(new Set([100]));
});

describe('chapters', () => {
  it('each have their own biome, species and bosses, and a rising grade', () => {
    expect(chapters.map(({ chapter }) => chapter)).toEqual(times(10, (index) => index + 1));
    expect(repeatsIn(chapters.map(({ biome }) => biome))).toEqual([]);
    expect(repeatsIn(chapters.flatMap(({ species }) => species))).toEqual([]);
    const grades = chapters.map(({ gradePercent }) => gradePercent);
    expect(grades.filter((grade, index) => grade <= (grades[index - 1] ?? 0))).toEqual([]);
  });

  it('lend a draft with a choice in it, and at most two ochlers', () => {
    for (const { pool, usual, size } of chapters.map(({ draft }) => draft)) {
      const count = (list, position) => list.filter((one) => one === position).length;
      expect(pool.length).toBeGreaterThan(size);
      expect(usual).toHaveLength(size);
      expect(count(pool, 'ochler')).toBeLessThanOrEqual(2);
      expect(POSITIONS.filter((one) => count(usual, one) > count(pool, one))).toEqual([]);
    }
  });

  it('give every boss a skill unlike any other, and elements to harden to', () => {
    expect(repeatsIn(bosses.map(({ effects }) => withoutNumbers(effects)))).toEqual([]);
    expect(repeatsIn(bosses.map(({ boss }) => boss.skill))).toEqual([]);
    expect(idsOf(bosses.filter(({ boss }) => boss.hardensTo.length === 0))).toEqual([]);
  });
});
