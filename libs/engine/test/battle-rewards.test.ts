import {
  aMonster,
  anItem,
  aRun,
  attempt,
  aWeapon,
  does,
  every,
  fight,
  lab,
  on,
  play,
  rulesWith,
  seconds,
  self,
  slayer,
  summon,
  times,
} from '@chaosforge/content/test-support';
import { goodsOf, resultOf, spillOf } from '../src/index.js';

const rules = rulesWith({
  chapters: lab.chapters.map((chapter) => ({ ...chapter, referenceWeightPercent: 100 })),
  rewards: {
    spill: { ...lab.rewards.spill, elitePercent: 150 },
    merit: { ...lab.rewards.merit, base: { plain: 7, elite: 20, boss: 50 } },
  },
});
const rat = aMonster({ id: 'rat', hp: 30 });
const boss = { spec: rat, tier: 'boss' };
const won = (setup) => play(aRun({ rules, reserve: 0, items: [slayer], ...setup }), fight);

describe('a spill', () => {
  it('is 3 + f + a roll of 0 to 2', () => {
    const run = aRun({ rules, floor: 7, reserve: 0, items: [slayer], foes: [rat] });
    const gains = times(40, (seed) => attempt(run, fight, seed).state.reserve);
    expect(new Set(gains)).toEqual(new Set([10, 11, 12]));
  });

  it('is multiplied for an elite, and is 8 + 2f for a boss', () => {
    expect(spillOf(rules, 'elite', 7, 2)).toBe(18);
    expect([0, 2].map((roll) => spillOf(rules, 'boss', 35, roll))).toEqual([78, 78]);
  });

  it('is all that a plain monster leaves', () => {
    expect(goodsOf(won({ foes: [rat, rat] }))).toHaveLength(1);
  });
});

describe('condensing a spill of 36', () => {
  const gainOf = (others, setup = {}) => {
    const squad = [{ position: 'knight', items: [slayer] }, ...others];
    return won({ floor: 5, squad, foes: [boss, boss], ...setup }).reserve;
  };

  it.each([
    ['no ochler', [], 0],
    ['one ochler', [{}], 36],
    ['talents of 100% and 130%', [{}, { talent: 130 }], 82],
    ['the special ochler', [{ special: true, talent: 110 }], 138],
    ['10 points more talent', [{ items: [anItem({ effects: [self('talent', 10)] })] }], 39],
  ])('with %s', (_, others, ochl) => {
    expect(gainOf(others)).toBe(ochl);
  });

  it('divides by the reference weight', () => {
    const chapters = [{ ...lab.chapters[0], referenceWeightPercent: 250 }];
    expect(gainOf([{}], { rules: rulesWith({ chapters }) })).toBe(14);
  });
});

describe('kills', () => {
  it('earn base merit × (1 + localFloor / 20) × fatigue, in thousandths rounded down', () => {
    const foes = [{ spec: rat, tier: 'elite' }, rat];
    const run = won({ floor: 13, foes, ticket: { fatigue: { rat: 500 } } });
    // 20 × 1.15 × 0.5, then 7 × 1.15 × 0.333
    expect(run.monsterMeritThousandths).toBe(11_500 + 2680);
  });

  it('tire their own species by a third each, to no less than 0.1', () => {
    const fatigueAfter = (count) => won({ foes: times(count, () => rat) }).fatigue.rat;
    expect([1, 2, 3, 5, 6, 7].map(fatigueAfter)).toEqual([666, 444, 296, 131, 100, 100]);
    expect(won({ foes: [rat], ticket: { fatigue: { bat: 300 } } }).fatigue.bat).toBe(300);
  });

  it('count in the order in which the monsters fell', () => {
    const elite = { spec: aMonster({ id: 'rat', hp: 30, row: 'back' }), tier: 'elite' };
    const run = won({
      floor: 10,
      items: [aWeapon({ atk: 9000, aim: 'back' })],
      foes: [rat, elite],
    });
    // 20 × 1.5 × 1, then 7 × 1.5 × 0.666
    expect(run.monsterMeritThousandths).toBe(30_000 + 6993);
  });

  it('count in a lost battle, which pays no Ochl', () => {
    const foes = [rat, aMonster({ atk: 5000, spd: 15 })];
    const run = won({ items: [aWeapon({ spd: 300 })], foes });
    expect(run).toMatchObject({ ending: 'fallen', reserve: 0, monsterMeritThousandths: 7350 });
  });

  it('count once for a monster that rose again, and not at all for the summoned', () => {
    const effects = [on('fall', does('revive', 'self', 50)), every(seconds(1), summon('bat', 1))];
    const run = won({
      rules: rulesWith({ monsters: [aMonster({ id: 'bat', hp: 30 })] }, rules),
      items: [aWeapon()],
      foes: [{ ...rat, effects }],
    });
    expect([run.ending, run.fatigue]).toEqual([null, { rat: 666 }]);
  });
});

describe('the result', () => {
  const ended = (changes) =>
    resultOf(aRun({ floor: 21, phase: 'ended', monsterMeritThousandths: 100_700, ...changes }));

  it('of a clear counts floors, Ochl and the bonus', () => {
    // Merit is 30 × 12 + 35185 / 450 + 100.7.
    expect(ended({ ending: 'victory', floorsWon: 10, reserve: 37, battleTicks: 2500 })).toEqual({
      score: 35_185,
      meritXp: 538,
      floorReached: 30,
      ochlRemaining: 37,
      cleared: true,
      battleTicks: 2500,
    });
  });

  it('of a defeat has no bonus and half the merit', () => {
    // (23 × 12 + 23185 / 450 + 100.7) / 2
    expect(ended({ ending: 'fallen', floorsWon: 3, reserve: 37 })).toMatchObject({
      score: 23_185,
      meritXp: 214,
      floorReached: 23,
    });
  });

  it('has no merit under three floors won, however high they are', () => {
    expect(ended({ ending: 'fallen', floorsWon: 2, reserve: 0 })).toMatchObject({
      score: 22_000,
      meritXp: 0,
    });
    expect(ended({ ending: 'fallen', floorsWon: 0, reserve: 8 })).toMatchObject({
      score: 40,
      floorReached: 0,
    });
  });

  it('sums the ticks of every battle', () => {
    const run = won({ items: [aWeapon()], foes: [rat, rat], battleTicks: 500 });
    expect(resultOf(run).battleTicks).toBe(540);
  });
});
