import {
  aMonster,
  anItem,
  anOopart,
  aRun,
  aStart,
  attempt,
  blessed,
  byId,
  fight,
  lab,
  play,
  rulesWith,
  slayer,
  times,
  uidsIn,
} from '@chaosforge/content/test-support';
import {
  POSITIONS,
  buyPrice,
  findItem,
  itemOddsOf,
  newItem,
  refusalOf,
  sellPrice,
  tierOddsOf,
} from '../src/index.js';

const gem = anItem({ rarity: 'epic' });
const price = buyPrice(lab, 'epic', 1, 1);
const buy = { type: 'buy', offer: 0 };
const reroll = { type: 'reroll' };
const everyone = POSITIONS.map((position) => ({ position }));

describe('buying', () => {
  it('takes the price, stashes the item, and leaves the other offers their numbers', () => {
    const run = play(aRun({ reserve: price, offers: [gem, gem] }), buy);
    expect(run.reserve).toBe(0);
    expect(run.stash).toMatchObject([{ spec: gem, tier: 1, paid: price }]);
    expect(run.offers).toMatchObject([null, { spec: gem }]);
    expect(refusalOf(run, buy)).toBe('no-such-offer');
  });

  it('refuses a purchase one Ochl short', () => {
    expect(refusalOf(aRun({ reserve: price - 1, offers: [gem] }), buy)).toBe('not-enough-ochl');
  });

  it('needs no stash to buy into a satchel or onto a twin', () => {
    const run = aRun({ stashSlots: 0, items: [gem], offers: [gem] });
    expect(refusalOf(run, buy)).toBe('stash-full');
    expect(uidsIn(play(run, { ...buy, to: { member: 0, x: 2, y: 2, turns: 0 } }))).toHaveLength(2);
    const merged = play(run, { type: 'buyMerge', offer: 0, into: 1 });
    expect(findItem(merged, 1)).toMatchObject({ tier: 2, paid: price });
    expect(merged.reserve).toBe(run.reserve - price);
  });
});

describe('selling', () => {
  const saleOf = (run, item) => play(run, { type: 'sell', item }).reserve - run.reserve;

  it('pays 45% of the shop price', () => {
    expect(saleOf(aRun({ items: [{ spec: gem, paid: price }] }), 1)).toBe(Math.floor(price * 0.45));
  });

  it('never pays more than the merged copies cost', () => {
    const copy = { spec: gem, tier: 4, paid: 2 };
    const run = play(aRun({ items: [copy, copy] }), { type: 'merge', item: 2, into: 1 });
    expect(sellPrice(lab, 'epic', 5, 1)).toBeGreaterThan(4);
    expect(saleOf(run, 1)).toBe(4);
  });

  it('makes no profit from waiting for prices to rise', () => {
    expect(saleOf(aRun({ floor: 100, items: [{ spec: gem, paid: price }] }), 1)).toBe(price);
  });

  it('counts a gift at its price when received', () => {
    const run = blessed(aRun({ floor: 20 }), byId(lab.blessings, 'out_of_time'));
    const [{ spec, paid }] = run.stash;
    expect(paid).toBe(buyPrice(lab, spec.rarity, 1, 21));
  });
});

describe('rerolling and locking', () => {
  it('charges the floor’s cost for every reroll, after the free ones', () => {
    const run = aRun({ floor: 10, reserve: 8, favours: { rerolls: 1 } });
    expect(play(run, reroll).reserve).toBe(8);
    expect(play(run, reroll, reroll, reroll).reserve).toBe(2);
    expect(refusalOf(play(run, reroll, reroll, reroll), reroll)).toBe('not-enough-ochl');
  });

  it('locks an offer for free, through rerolls and floors, until it is unlocked', () => {
    const run = aRun({ items: [slayer], offers: [gem, gem], foes: [aMonster()] });
    const locked = play(run, { type: 'lock', offer: 1, locked: true });
    expect(locked.reserve).toBe(run.reserve);
    const later = play(locked, reroll, fight, { type: 'bless', choice: 0 }, reroll);
    expect(later.offers.flatMap(({ spec }, place) => (spec === gem ? [place] : []))).toEqual([1]);
    const freed = play(later, { type: 'lock', offer: 1, locked: false }, reroll);
    expect(freed.offers[1].spec).not.toBe(gem);
  });
});

describe('the stock', () => {
  const stockOn = (floor, squad = everyone) => {
    const run = aRun({ floor, squad });
    return times(150, (seed) => attempt(run, reroll, seed).state.offers).flat();
  };
  const kindsOf = (offers) => new Set(offers.map(({ spec }) => spec.origin ?? spec.kind));

  it('is artifacts and orbs, from chapter III parts and modules too, and never ooparts', () => {
    expect(kindsOf(stockOn(20))).toEqual(new Set(['artifact', 'orb']));
    expect(kindsOf(stockOn(21))).toEqual(new Set(['artifact', 'orb', 'part', 'module']));
  });

  it('holds nothing that nobody in the squad can use', () => {
    const unusable = stockOn(10, [{}]).filter(({ spec }) => !spec.positions.includes('ochler'));
    expect(unusable).toEqual([]);
  });

  it('is larger for a larger squad', () => {
    const [one, four, ten] = [1, 4, 10].map(
      (size) => aStart({ squad: times(size, () => ({})) }).offers.length,
    );
    expect(four).toBeGreaterThan(one);
    expect(ten).toBeGreaterThan(four);
  });

  it.each([
    [4, 8],
    [5, 15],
  ])('first holds tier %i on global floor %i', (tier, floor) => {
    const floors = times(100, (index) => index + 1);
    const onSale = (f) => tierOddsOf(lab, f).some(({ pick, weight }) => pick === tier && weight);
    expect(floors.find(onSale)).toBe(floor);
    expect(Math.max(...stockOn(floor - 1).map((offer) => offer.tier))).toBeLessThan(tier);
  });
});

describe('the odds', () => {
  const wares = [
    anItem({ id: 'plain' }),
    anItem({ id: 'rare', rarity: 'rare' }),
    anItem({ id: 'native', element: lab.chapters[0].element }),
    anItem({ id: 'owned' }),
    anOopart(),
  ];
  const rules = rulesWith({
    items: wares,
    shop: { rarityWeights: [{ common: 10, rare: 5 }], biomePercent: 150, ownedPercent: 200 },
  });

  it('are rarity weight times biome weight, leaning toward what is owned', () => {
    const owned = [newItem(1, wares[3], 1, 0)];
    const odds = itemOddsOf({ rules, floor: 1, positions: ['ochler'], owned });
    expect(odds.map(({ pick, weight }) => [pick.id, weight / odds[0].weight])).toEqual([
      ['plain', 1],
      ['rare', 0.5],
      ['native', 1.5],
      ['owned', 2],
    ]);
  });

  it('are what rerolls really give', () => {
    const run = aRun({ rules, stash: [wares[3]] });
    const stock = times(1000, (seed) => attempt(run, reroll, seed).state.offers).flat();
    const shareOf = (ware) => stock.filter(({ spec }) => spec === ware).length / stock.length;
    expect(wares.map(shareOf)).toEqual([0.2, 0.1, 0.3, 0.4, 0].map((p) => expect.closeTo(p, 1.3)));
  });
});
