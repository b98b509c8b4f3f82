import {
  aMonster,
  anItem,
  aRun,
  aWeapon,
  fight,
  pieceOf,
  play,
  rulesWith,
  self,
  slayer,
} from '@chaosforge/content/test-support';
import { kitsOf, refusalOf, squadUpkeepOf } from '../src/index.js';

const lamp = anItem({ upkeep: 5, tags: ['lamp'], synergyTags: ['oil', 'wick'] });
const SIDES = [
  { x: 1, y: 0 },
  { x: 0, y: 1 },
  { x: 2, y: 1 },
  { x: 1, y: 2 },
];

/** The upkeep of an item with one neighbour for each list of tags. */
function costBeside(tagLists, { spec = lamp, position = 'ochler', rules } = {}) {
  const around = tagLists.map((tags, side) => ({ spec: anItem({ tags }), ...SIDES[side] }));
  const items = [{ spec, x: 1, y: 1 }, ...around];
  return pieceOf(aRun({ rules, squad: [{ position, items }] }), 1).upkeep;
}

describe('an item’s cost', () => {
  it('falls by 1 for each neighbour that it likes, by 2 at most', () => {
    expect(costBeside([['rock']])).toBe(5);
    expect(costBeside([['oil']])).toBe(4);
    expect(costBeside([['oil'], ['wick']])).toBe(3);
    expect(costBeside([['oil'], ['oil'], ['oil'], ['oil']])).toBe(3);
  });

  it('counts a neighbour once, however many tags or edges match', () => {
    expect(costBeside([['oil', 'wick']])).toBe(4);
    const shape = ['#', '#'];
    const items = [{ ...lamp, shape }, anItem({ shape, tags: ['oil'] })];
    expect(pieceOf(aRun({ items }), 1).upkeep).toBe(4);
  });

  it('ignores what touches only a corner', () => {
    const items = [lamp, { spec: anItem({ tags: ['oil'] }), x: 1, y: 1 }];
    expect(pieceOf(aRun({ items }), 1).upkeep).toBe(5);
  });

  it('counts a neighbour that a synergy pairs it with, once the synergy has formed', () => {
    const rules = rulesWith({
      synergies: [{ id: 'glow', tags: ['moth', 'lamp'], links: 2, effects: [] }],
    });
    expect(costBeside([['moth']], { rules })).toBe(5);
    expect(costBeside([['moth'], ['moth'], ['oil']], { rules })).toBe(3);
  });

  it('never falls under 0', () => {
    const spec = anItem({ upkeep: 1, synergyTags: ['oil'] });
    expect(costBeside([['oil'], ['oil']], { spec })).toBe(0);
  });

  it('is lowered by thrift', () => {
    expect(costBeside([], { spec: { ...lamp, effects: [self('thrift', 2)] } })).toBe(3);
  });

  it('is 1 less for a mage beside a staff or a spell, once, on top of the usual discount', () => {
    const mage = { position: 'mage' };
    expect(costBeside([['staff']], mage)).toBe(4);
    expect(costBeside([['spell']], mage)).toBe(4);
    expect(costBeside([['oil'], ['oil'], ['staff'], ['spell']], mage)).toBe(2);
    expect(costBeside([['staff']], { position: 'chimera_sage' })).toBe(5);
  });
});

describe('the squad’s upkeep', () => {
  it('is paid once after a win, and not for the stash', () => {
    const squad = [
      { position: 'knight', items: [lamp, slayer] },
      { position: 'knight', items: [lamp] },
    ];
    expect(play(aRun({ reserve: 12, squad, stash: [lamp] }), fight).reserve).toBe(2);
  });

  it('is paid after a defeat too', () => {
    const run = aRun({ reserve: 5, items: [lamp], foes: [aMonster({ atk: 5000, spd: 15 })] });
    expect(play(run, fight)).toMatchObject({ ending: 'fallen', reserve: 0 });
  });

  it('bars a battle while it exceeds the reserve, but is never a dead end', () => {
    expect(refusalOf(aRun({ reserve: 4, items: [lamp] }), fight)).toBe('upkeep-unpaid');
    const broke = aRun({ reserve: 0, items: [lamp, slayer] });
    expect(play(broke, { type: 'undercharge', item: 1, on: true }, fight).floorsWon).toBe(1);
  });
});

it('makes an undercharged item free, at 70% of its stats, until it is switched back', () => {
  const items = [aWeapon({ upkeep: 2 }), anItem({ hp: 100, def: 10, upkeep: 3 })];
  const switched = (run, on) =>
    play(run, ...[1, 2].map((item) => ({ type: 'undercharge', item, on })));
  const run = switched(aRun({ items }), true);
  expect(kitsOf(run)[0]).toMatchObject({ upkeep: 0, hpMax: 1070, def: 7 });
  expect(pieceOf(run, 1).atk).toBe(70);
  expect(squadUpkeepOf(switched(run, false))).toBe(5);
});
