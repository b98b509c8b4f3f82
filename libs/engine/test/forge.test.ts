import {
  aBattle,
  aMonster,
  anItem,
  anOopart,
  aRun,
  attempt,
  aWeapon,
  blessed,
  fight,
  lab,
  neighbours,
  per,
  pieceOf,
  play,
  realItem,
  self,
  slayer,
  uidsIn,
} from '@chaosforge/content/test-support';
import {
  buyPrice,
  durabilityOf,
  findItem,
  goodsOf,
  isBroken,
  kitsOf,
  refusalOf,
  repairCostOf,
} from '../src/index.js';

const charm = anItem({ rarity: 'epic', hp: 50, upkeep: 2, tags: ['charm'] });
const broken = { spec: charm, wear: 4 };
const merge = { type: 'merge', item: 2, into: 1 };

describe('merging', () => {
  it('makes two of a tier into one of the next, in place and at full durability', () => {
    const worn = { spec: charm, tier: 2, wear: 2, scars: 1 };
    const run = play(aRun({ items: [worn], stash: [worn] }), merge);
    expect(goodsOf(run)).toMatchObject([{ uid: 1, tier: 3 }]);
    expect(uidsIn(run)).toEqual([1]);
    expect(durabilityOf(findItem(run, 1))).toBe(6);
  });

  const relic = anOopart();
  const top = { spec: charm, tier: 5 };
  it.each([
    ['different items', [charm, anItem()], 'not-twins'],
    ['different tiers', [charm, { spec: charm, tier: 2 }], 'not-twins'],
    ['a broken copy', [charm, broken], 'item-broken'],
    ['into a broken item', [broken, charm], 'item-broken'],
    ['ooparts', [relic, relic], 'not-mergeable'],
    ['past tier 5', [top, top], 'top-tier'],
  ])('refuses to merge %s', (_, items, refusal) => {
    expect(refusalOf(aRun({ items }), merge)).toBe(refusal);
  });

  it('refuses to merge an item with itself', () => {
    expect(refusalOf(aRun({ items: [charm] }), { ...merge, item: 1 })).toBe('not-twins');
  });

  it('raises one item with no copy, for one free merge', () => {
    const promote = { type: 'promote', item: 1 };
    const run = play(aRun({ items: [charm], favours: { merges: 1 } }), promote);
    expect(findItem(run, 1).tier).toBe(2);
    expect(refusalOf(run, promote)).toBe('no-favour');
  });

  it('is worth 1.6 to 1.8 copies a tier, in the damage of the median weapon', () => {
    const damageOf = (spec, tier) => {
      const squad = [{ position: 'mage', items: [{ spec, tier }] }];
      const foes = [aMonster({ def: 10 })];
      return aBattle({ squad, foes, seconds: 15 }).hits({ source: 0, cause: 'attack' })[0].damage;
    };
    const gains = lab.items
      .filter(({ attack }) => attack)
      .map((spec) => (damageOf(spec, 5) / damageOf(spec, 1)) ** (1 / 4))
      .sort((a, b) => a - b);
    const median = gains[gains.length >> 1];
    expect(median).toBeGreaterThanOrEqual(1.6);
    expect(median).toBeLessThanOrEqual(1.8);
  });
});

describe('fusing', () => {
  it.each([
    ['bronze_orrery', 'clay_battery', 'perpetual_engine'],
    ['crystal_skull', 'quartz_lens', 'oracle_eye'],
    ['rustless_pillar', 'dichroic_cup', 'undying_grail'],
  ])('makes %s and %s into %s, which fuses no further', (one, other, fused) => {
    const run = aRun({ items: [realItem(one)], stash: [realItem(other), realItem(one)] });
    const next = play(run, { type: 'fuse', item: 1, into: 2 });
    expect(goodsOf(next).map(({ spec }) => spec.id)).toEqual([one, fused]);
    expect(refusalOf(next, { type: 'fuse', item: 3, into: next.stash[1].uid })).toBe('no-recipe');
    expect(refusalOf(run, { type: 'fuse', item: 1, into: 3 })).toBe('no-recipe');
  });
});

describe('wear', () => {
  it('takes 1 a battle from each packed artifact, and nothing from the stash or an oopart', () => {
    const run = aRun({ items: [charm, anOopart(), slayer], stash: [charm] });
    const next = play(blessed(play(run, fight), { kind: 'blessing', grants: [] }), fight);
    expect([1, 2, 4].map((uid) => findItem(next, uid).wear)).toEqual([2, 0, 0]);
  });

  it('leaves full stats until the item breaks, and announces the break', () => {
    const run = aRun({ items: [{ spec: charm, wear: 3 }, slayer] });
    expect(kitsOf(run)[0].hpMax).toBe(1050);
    const { state, events } = attempt(run, fight);
    expect(isBroken(findItem(state, 1))).toBe(true);
    expect(events).toContainEqual({ type: 'break', member: 0, item: 1, itemId: charm.id });
  });

  it('spares what is preserved', () => {
    const keeper = anOopart({ effects: [neighbours('any', 'preserve', 1)] });
    const next = play(aRun({ items: [charm, keeper, slayer, charm] }), fight);
    expect([1, 4].map((uid) => findItem(next, uid).wear)).toEqual([0, 1]);
  });
});

describe('a broken item', () => {
  it('keeps its cells, gives nothing, links to nothing and costs no upkeep', () => {
    const lender = { ...charm, effects: [neighbours('any', 'power', 50)] };
    const effects = [per('charm', self('crit', 10))];
    const friend = aWeapon({ upkeep: 3, synergyTags: ['charm'], effects });
    const run = aRun({ items: [{ spec: lender, wear: 4 }, friend] });
    expect(uidsIn(run)).toEqual([1, 2]);
    expect(kitsOf(run)[0]).toMatchObject({ hpMax: 1000, upkeep: 3 });
    expect(pieceOf(run, 2)).toMatchObject({ atk: 100, boosts: { crit: 0 } });
  });

  it('does not attack', () => {
    const battle = aBattle({ items: [{ spec: aWeapon(), wear: 4 }], seconds: 5 });
    expect(battle.hits({ source: 0 })).toEqual([]);
  });

  it('never mends by itself', () => {
    expect(durabilityOf(findItem(play(aRun({ items: [broken, slayer] }), fight), 1))).toBe(0);
  });

  it('is replaced in place, at the shop price, as new', () => {
    const run = aRun({ floor: 7, items: [{ spec: charm, tier: 2, scars: 2, wear: 3, x: 2 }] });
    const next = play(run, { type: 'replace', item: 1 });
    expect(run.reserve - next.reserve).toBe(buyPrice(lab, 'epic', 2, 7));
    expect(next.members[0].satchel).toMatchObject([{ x: 2, item: { tier: 2 } }]);
    expect(durabilityOf(findItem(next, 1))).toBe(5);
  });
});

describe('repairing', () => {
  const repaired = (item) => {
    const run = aRun({ floor: 50, items: [item] });
    const next = play(run, { type: 'repair', item: 1 });
    expect(run.reserve - next.reserve).toBe(repairCostOf(run, findItem(run, 1)));
    return { cost: run.reserve - next.reserve, durability: durabilityOf(findItem(next, 1)) };
  };

  it('costs more the more is worn, and less than a replacement', () => {
    const { cost } = repaired({ spec: charm, wear: 1 });
    expect(cost).toBeGreaterThan(0);
    expect(repaired(broken).cost).toBeGreaterThan(cost);
    expect(repaired(broken).cost).toBeLessThan(buyPrice(lab, 'epic', 1, 50));
  });

  it('leaves a scar only on what had broken, and always at least 1 durability', () => {
    expect(repaired({ spec: charm, wear: 3 }).durability).toBe(4);
    expect(repaired(broken).durability).toBe(3);
    expect(repaired({ spec: charm, scars: 3, wear: 1 }).durability).toBe(1);
  });
});
