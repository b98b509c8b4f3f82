import { revised } from '../src/kit/revision.js';
import { ruleset1 } from '../src/ruleset-1/index.js';
import { byId } from './support/index.js';

it('changes nothing that a revision does not name', () => {
  expect(revised(ruleset1, { id: 1 })).toEqual(ruleset1);
});

it('changes one figure of a section, and leaves the earlier ruleset as it was', () => {
  const { shop } = revised(ruleset1, { id: 9, shop: { offers: { base: 7 } } });
  expect(shop).toEqual({ ...ruleset1.shop, offers: { ...ruleset1.shop.offers, base: 7 } });
  expect(ruleset1.shop.offers.base).toBe(4);
});

it('changes an item wherever it is mentioned', () => {
  const fused = ruleset1.fusions[0].output.id;
  const change = { atk: 99 };
  const rules = revised(ruleset1, {
    id: 9,
    items: { dagger: change, magnum_core: change, [fused]: change },
  });
  const { starter, body } = rules.positions.magnum;
  for (const spec of [starter, body, rules.fusions[0].output]) {
    expect(spec.atk).toBe(99);
    expect(spec).toBe(byId(rules.items, spec.id));
  }
});

it('changes a chapter, its species together, and one monster', () => {
  const { chapters } = revised(ruleset1, {
    id: 9,
    chapters: { 4: { stipend: 1, speciesHeft: { hp: 2 } } },
    monsters: { storm_roc: { heft: { atk: 3 } } },
  });
  const { stipend, species, encounters } = chapters[3];
  expect([stipend, species[0].heft, encounters[9].at(-1).heft]).toEqual([
    1,
    { hp: 2, atk: 170 },
    { hp: 1317, atk: 3 },
  ]);
  expect(chapters[4]).toEqual(ruleset1.chapters[4]);
});

it('refuses an id that the ruleset lacks', () => {
  expect(() => revised(ruleset1, { id: 9, items: { daggger: { atk: 1 } } })).toThrow('daggger');
});
