import {
  anItem,
  aRun,
  aWeapon,
  lab,
  pieceOf,
  play,
  rulesWith,
  self,
} from '@chaosforge/content/test-support';
import { findItem, markCostOf, moduleLoadOf, refusalOf } from '../src/index.js';

const rules = rulesWith({
  workbench: {
    moduleSlots: [2, 2, 2, 2, 2],
    moduleCapacity: [8, 8, 8, 8, 8],
    marks: ['wrath', 'gale', 'lore'],
  },
});
const frame = { classes: ['ranged', 'bow', 'longbow'], sockets: ['string', 'grip'] };
const bow = aWeapon({ frame });
const mail = anItem({ category: 'armour' });
const effects = [self('haste', [10, 20, 30, 30, 30])];
const fitting = { rarity: 'common', effects };
const aPart = (changes) => ({
  ...fitting,
  kind: 'part',
  socket: 'string',
  fits: ['longbow'],
  ...changes,
});
const aModule = (cost, changes) => ({
  ...fitting,
  kind: 'module',
  fits: ['weapon', 'armour'],
  costs: [cost, cost - 1, cost - 2],
  marks: [],
  ...changes,
});
const string = aPart();

/** The gear has the uid 1, and the fittings 2, 3, 4. */
const bench = (gear, ...stash) => aRun({ rules, floor: 21, items: [gear], stash });
const attach = (fitting) => ({ type: 'attach', fitting, gear: 1 });
const detach = { type: 'detach', fitting: 2 };
const upgrade = (copy) => ({ type: 'upgrade', fitting: 2, copy });
const mark = (name) => ({ type: 'mark', gear: 1, mark: name });

describe('a part', () => {
  it('works on the weapon that holds it', () => {
    const run = play(bench(bow, string), attach(2));
    expect([pieceOf(run, 1).boosts.haste, run.stash]).toEqual([10, []]);
  });

  it.each([
    ['a socket that the weapon lacks', bow, aPart({ socket: 'edge' })],
    ['another lowest-level class', bow, aPart({ fits: ['sling'] })],
    ['only a wider class', bow, aPart({ fits: ['bow'] })],
    ['armour', mail, string],
  ])('does not fit %s', (_, gear, part) => {
    expect(refusalOf(bench(gear, part), attach(2))).toBe('does-not-fit');
  });

  it('has a socket to itself', () => {
    const run = play(bench(bow, string, aPart(), aPart({ socket: 'grip' })), attach(2));
    expect(refusalOf(run, attach(3))).toBe('socket-taken');
    expect(refusalOf(run, attach(4))).toBeNull();
  });
});

describe('a module', () => {
  it('goes on weapons and armour, and on nothing else', () => {
    const refusals = [bow, mail, anItem()].map((gear) =>
      refusalOf(bench(gear, aModule(3)), attach(2)),
    );
    expect(refusals).toEqual([null, null, 'does-not-fit']);
  });

  it('never goes on twice', () => {
    const rune = aModule(3);
    expect(refusalOf(play(bench(bow, rune, rune), attach(2)), attach(3))).toBe('module-repeated');
  });

  it('needs a slot, which a part does not', () => {
    const run = bench(bow, aModule(1), aModule(1), aModule(1), string);
    const full = play(run, attach(5), attach(2), attach(3));
    expect(refusalOf(full, attach(4))).toBe('module-slots-full');
  });

  it('stays within the cost limit, and costs less at a higher level', () => {
    const dear = aModule(5);
    const run = play(bench(bow, aModule(4), dear, { spec: dear, tier: 2 }), attach(2));
    expect(refusalOf(run, attach(3))).toBe('over-capacity');
    expect(refusalOf(run, attach(4))).toBeNull();
  });
});

describe('an upgrade', () => {
  const run = play(bench(bow, string, string, string, string), attach(2));

  it('consumes a second copy and Ochl', () => {
    const next = play(run, upgrade(3));
    expect(pieceOf(next, 1).boosts.haste).toBe(20);
    expect(next.stash.map(({ uid }) => uid)).toEqual([4, 5]);
    expect(next.reserve).toBeLessThan(run.reserve);
    expect(refusalOf({ ...run, reserve: 0 }, upgrade(3))).toBe('not-enough-ochl');
  });

  it('needs a true copy', () => {
    expect(refusalOf(run, upgrade(2))).toBe('not-twins');
    expect(refusalOf(bench(bow, string, aPart()), upgrade(3))).toBe('not-twins');
  });

  it('stops at level 3', () => {
    expect(refusalOf(play(run, upgrade(3), upgrade(4)), upgrade(5))).toBe('top-tier');
  });
});

describe('tags', () => {
  const top = { spec: bow, tier: 5 };

  it('go on gear at its top tier, for Ochl, each named and distinct', () => {
    const run = play(bench(top), mark('wrath'), mark('gale'));
    expect(findItem(run, 1).marks).toEqual(['wrath', 'gale']);
    expect(run.reserve).toBe(bench(top).reserve - 2 * markCostOf(run));
    expect(refusalOf(run, mark('wrath'))).toBe('mark-repeated');
    expect(refusalOf(bench({ spec: bow, tier: 4 }), mark('wrath'))).toBe('not-top-tier');
    expect(refusalOf(bench({ spec: anItem(), tier: 5 }), mark('wrath'))).toBe('does-not-fit');
  });

  it('halve the cost of a module that has any of them, rounded up and only once', () => {
    const run = play(bench(top, aModule(5, { marks: ['wrath', 'gale'] })), attach(2));
    const costWith = (...marks) =>
      moduleLoadOf(rules, findItem(play(run, ...marks.map(mark)), 1)).cost;
    expect([costWith('lore'), costWith('gale'), costWith('gale', 'wrath')]).toEqual([5, 3, 3]);
  });
});

describe('taking things apart', () => {
  const run = play(bench(bow, { spec: string, tier: 3 }, bow), attach(2));

  it('leaves a fitting its level', () => {
    expect(play(run, detach).stash[1]).toMatchObject({ uid: 2, tier: 3 });
  });

  it('leaves stashed gear its fittings', () => {
    expect(findItem(play(run, { type: 'move', item: 1 }), 1).fittings).toMatchObject([{ uid: 2 }]);
  });

  it.each([
    { type: 'sell', item: 1 },
    { type: 'merge', item: 1, into: 3 },
  ])('saves the fittings of gear that goes in a $type', (action) => {
    expect(play(run, action).stash.map(({ uid }) => uid)).toEqual([3, 2]);
    expect(refusalOf({ ...run, stashSlots: 1 }, action)).toBe('stash-full');
  });

  it('is refused with no room in the stash', () => {
    expect(refusalOf({ ...run, stashSlots: 1 }, detach)).toBe('stash-full');
  });
});

describe('the switches', () => {
  const run = play(bench({ spec: bow, tier: 5 }, string, string, aModule(3)), attach(2));
  const work = [attach(4), detach, mark('gale'), upgrade(3)];
  const switched = (workbench) => ({ ...run, rules: rulesWith({ workbench }, rules) });
  const refusalsIn = (state) => work.map((action) => refusalOf(state, action));
  const closed = work.map(() => 'workbench-closed');

  it('open the workbench in chapter III', () => {
    expect(refusalsIn(run)).toEqual([null, null, null, null]);
    expect(refusalsIn({ ...run, floor: 20 })).toEqual(closed);
  });

  it('can close it, which takes fittings out of the shop', () => {
    const off = switched({ enabled: false });
    expect(refusalsIn(off)).toEqual(closed);
    const { offers } = play(off, { type: 'reroll' });
    expect(offers.filter(({ spec }) => lab.fittings.includes(spec))).toEqual([]);
  });

  it('can close only its paid upgrades', () => {
    expect(refusalsIn(switched({ paidUpgrades: false }))).toEqual([
      null,
      null,
      null,
      'upgrades-closed',
    ]);
  });
});
