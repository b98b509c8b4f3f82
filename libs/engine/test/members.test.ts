import {
  aBattle,
  aMonster,
  anItem,
  anOopart,
  aRun,
  aStart,
  attempt,
  aWeapon,
  fight,
  lab,
  lucky,
  neighbours,
  pieceOf,
  realItem,
  rulesWith,
  satchel,
  scripted,
  self,
  slayer,
  squad as wholeSquad,
  targetsOf,
  times,
} from '@chaosforge/content/test-support';
import { POSITIONS, kitsOf, refusalOf } from '../src/index.js';

const graded = (gradePercent) => [lab.chapters[0], { ...lab.chapters[1], gradePercent }];

describe('HP and DEF', () => {
  const rules = rulesWith({
    chapters: graded(234),
    gear: { resonance: { items: 3, percent: 10 } },
    synergies: [
      { id: 'pair', tags: ['a', 'a'], links: 1, effects: [self('hp', 20), self('def', 4)] },
    ],
  });
  const ember = anItem({ element: 'fire', tags: ['a'], hp: 25, def: 3 });

  it('add base, items and synergy, then multiply by blessing, resonance and grade', () => {
    const auras = [self('hpPercent', 15), self('defPercent', 30)];
    const items = [ember, ember, { spec: ember, tier: 5 }];
    // (1000 + 25 + 25 + 34 + 20) × 1.15 × 1.1 × 2.34, and (3 + 3 + 4 + 4) × 1.3 × 1.1 × 2.34
    expect(kitsOf(aRun({ rules, floor: 11, items, auras }))[0]).toMatchObject({
      hpMax: 3267,
      def: 46,
    });
  });

  it('resonate with three working items of one element, and not with two', () => {
    const resonanceOf = (items) => kitsOf(aRun({ items }))[0].resonance;
    expect(resonanceOf([ember, ember, ember])).toBe('fire');
    expect(resonanceOf([ember, ember, anItem({ element: 'wind' })])).toBeNull();
    expect(resonanceOf([ember, ember, { spec: ember, wear: 4 }])).toBeNull();
  });

  it('owe nothing to the stash or to another member’s satchel', () => {
    const kits = kitsOf(aRun({ squad: [{ items: [ember] }, {}], stash: [ember] }));
    expect(kits.map(({ hpMax }) => hpMax)).toEqual([1025, 1000]);
  });

  it('announce a synergy the first time that it is taken into battle', () => {
    const { state, events } = attempt(aRun({ rules, items: [ember, ember, slayer] }), fight);
    expect(events).toContainEqual({ type: 'synergy', synergy: 'pair', member: 0 });
    const again = attempt({ ...state, phase: 'shop' }, fight);
    expect(again.events.filter(({ type }) => type === 'synergy')).toEqual([]);
    expect(again.state.synergiesFound).toEqual(['pair']);
  });
});

describe('an item’s ATK', () => {
  it('takes its tier, its boosts and last the grade, and is rounded down once', () => {
    const stone = anItem({ effects: [neighbours('weapon', 'power', 15)] });
    const items = [stone, { spec: aWeapon({ atk: 25 }), tier: 2 }, stone];
    // 27 × 1.3 × 7.44
    const rules = rulesWith({ chapters: graded(744) });
    expect(pieceOf(aRun({ rules, floor: 11, items }), 2).atk).toBe(261);
  });

  it('gains once from a boost to the whole squad, in every satchel', () => {
    const flag = anItem({ effects: [wholeSquad(satchel('weapon', 'power', 10))] });
    const run = aRun({ squad: [{ items: [aWeapon(), flag] }, { items: [aWeapon()] }] });
    expect([pieceOf(run, 1).atk, pieceOf(run, 3).atk]).toEqual([110, 110]);
  });
});

it.each(POSITIONS)('starts a %s with a weapon, and gives it no attack without one', (position) => {
  const { satchel } = aStart({ squad: [{ position }] }).members[0];
  expect(satchel.filter(({ item }) => item.spec.attack)).toHaveLength(1);
  expect(aBattle({ squad: [{ position }], seconds: 30 }).hits({ source: 0 })).toEqual([]);
});

it('lets an ochler cast no magic', () => {
  const casts = lab.items.filter(({ attack }) => attack?.style === 'cast');
  const move = { type: 'move', item: 1, to: { member: 0, x: 0, y: 0, turns: 0 } };
  const refusals = casts.map((spec) => refusalOf(aRun({ stash: [spec] }), move));
  expect(new Set(refusals)).toEqual(new Set(['wrong-position']));
});

describe('interception', () => {
  const shield = anItem({ effects: [self('intercept', 40)] });
  const struck = (guard, dice = lucky) =>
    aBattle({
      squad: [{ position: 'knight', items: [shield], ...guard }, {}],
      foes: [aMonster({ aim: 'back', spd: 15 })],
      dice,
      seconds: 1,
    });

  it('lets a knight with a shield take a hit meant for the back row', () => {
    const battle = struck({});
    expect(targetsOf(battle.hits())).toEqual([0]);
    expect(battle.all({ type: 'intercept' })).toMatchObject([{ unit: 0, instead: 1 }]);
  });

  it('happens as often as the shield says', () => {
    expect(targetsOf(struck({}, scripted(39)).hits())).toEqual([0]);
    expect(targetsOf(struck({}, scripted(40)).hits())).toEqual([1]);
  });

  it.each([
    ['no shield', { items: [] }],
    ['a broken shield', { items: [{ spec: shield, wear: 4 }] }],
    ['a knight in the back row', { row: 'back' }],
    ['anyone but a knight', { position: 'magnum', row: 'front' }],
  ])('does not happen with %s', (_, guard) => {
    expect(struck(guard).all({ type: 'intercept' })).toEqual([]);
  });
});

describe('chimeras', () => {
  const orb = realItem('salamander_orb');
  const chimerasOf = (position, count) =>
    aBattle({ squad: [{ position, items: times(count, () => orb) }], seconds: 1 }).units.filter(
      ({ kind }) => kind === 'chimera',
    );

  it('come one to an orb, with their own HP and element', () => {
    const chimera = { id: orb.id, element: 'fire', hpMax: orb.chimera.hp, summoner: 0 };
    expect(chimerasOf('chimera_sage', 2)).toMatchObject([chimera, chimera]);
  });

  it('need a sage, and are capped', () => {
    expect(chimerasOf('mage', 2)).toEqual([]);
    expect(chimerasOf('chimera_sage', 16)).toHaveLength(lab.battle.chimerasMax);
  });

  it('gain HP and ATK from chimera power', () => {
    const squad = [{ position: 'chimera_sage', items: [orb] }];
    const battle = aBattle({ squad, auras: [self('chimeraPower', 100)], seconds: 10 });
    expect(battle.units[1].hpMax).toBe(2 * orb.chimera.hp);
    expect(battle.hits({ source: 1 })[0].damage).toBe(2 * orb.atk);
  });

  it('do not keep a fallen squad in the battle', () => {
    const squad = [{ position: 'chimera_sage', row: 'front', items: [orb] }];
    const battle = aBattle({ squad, foes: [aMonster({ atk: 5000, spd: 15 })] });
    expect(battle).toMatchObject({ verdict: 'fallen', ticks: 20 });
  });
});

it('gives a magnum more from ooparts, and no more from artifacts', () => {
  const hpOf = (position, item) => kitsOf(aRun({ squad: [{ position, items: [item] }] }))[0].hpMax;
  expect(hpOf('knight', anOopart({ hp: 100 }))).toBe(1100);
  expect(hpOf('magnum', anOopart({ hp: 100 }))).toBeGreaterThan(1100);
  expect(hpOf('magnum', anItem({ hp: 100 }))).toBe(1100);
});
