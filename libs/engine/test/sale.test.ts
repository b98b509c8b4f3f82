import {
  aMonster,
  anItem,
  aRun,
  aStart,
  fight,
  lab,
  play,
  realItem,
  rulesetOf,
  slayer,
} from '@chaosforge/content/test-support';
import {
  finalSaleOf,
  goodsOf,
  resultBreakdownOf,
  resultOf,
  sellPrice,
  squadWorthOf,
} from '../src/index.js';

const retreat = { type: 'retreat' };
const FLOOR = 30;
const epic = anItem({ rarity: 'epic' });
const [part] = lab.fittings;
const fitting = { uid: 50, spec: part, tier: 1, paid: 999 };

/** A dear item with a fitting, a broken one, a cheaply bought one in the stash, and a crafted orb. */
const holding = ({ weapons = [], ...changes } = {}) =>
  aRun({
    floor: FLOOR,
    reserve: 100,
    items: [
      { spec: epic, paid: 999, fittings: [fitting] },
      { spec: epic, paid: 999, wear: 4 },
      ...weapons,
    ],
    stash: [
      { spec: epic, paid: 2 },
      { spec: realItem('hydra_orb'), paid: 0 },
    ],
    ...changes,
  });

const [epicValue, partValue] = [epic, part].map(({ rarity }) => sellPrice(lab, rarity, 1, FLOOR));
const WORTH = 2 * epicValue + partValue + 2;

describe('the final sale', () => {
  it('lists satchels, fittings and stash, each at its sale value', () => {
    const lines = finalSaleOf(holding()).map(({ goods, ochl }) => [goods.uid, ochl]);
    expect(lines).toEqual([
      [1, epicValue],
      [50, partValue],
      [2, epicValue],
      [3, 2],
      [4, 0],
    ]);
    expect(squadWorthOf(holding())).toBe(WORTH);
  });

  const endless = { ...lab, battle: { ...lab.battle, ticksMax: 20 } };
  it.each([
    ['retreat', {}, retreat],
    ['victory', { weapons: [slayer] }, fight],
    ['fallen', { foes: [aMonster({ atk: 1_000_000, spd: 20 })] }, fight],
    ['timeout', { rules: endless }, fight],
  ])('counts after a %s, and leaves the gear to be seen', (ending, changes, action) => {
    const before = holding(changes);
    const end = play(before, action);
    const { result, ochl, score } = resultBreakdownOf(end);
    expect(end.ending).toBe(ending);
    expect(ochl).toEqual({ reserve: end.reserve, sale: WORTH });
    expect([result.ochlRemaining, score.ochl]).toEqual([
      end.reserve + WORTH,
      5 * (end.reserve + WORTH),
    ]);
    expect(goodsOf(end)).toHaveLength(goodsOf(before).length);
  });

  it('pays just what selling everything by hand does', () => {
    const sold = play(holding(), ...[1, 2, 3, 4, 50].map((item) => ({ type: 'sell', item })));
    expect(goodsOf(sold)).toEqual([]);
    expect(resultOf(play(sold, retreat))).toEqual(resultOf(play(holding(), retreat)));
  });

  it('sells a lent starter, but not a magnum’s body', () => {
    const lines = finalSaleOf(aStart({ chapter: 10, squad: [{ position: 'magnum' }] }));
    expect(lines.map(({ goods }) => goods.spec.id)).toEqual([lab.positions.magnum.starter.id]);
    expect(lines[0].ochl).toBeGreaterThan(0);
  });

  it('pays nothing for what a Campaign trial starts with, even after its free merge', () => {
    const orbs = [{ base: 'hydra_orb', tier: 3, traits: [], bonusPercent: 10 }];
    const campaign = { level: 30, locked: [], blessing: 'free_merge', orbs };
    const start = aStart({ mode: 'CAMPAIGN', chapter: 10, campaign, purse: 500 });
    const end = play(start, { type: 'promote', item: 1 }, retreat);
    expect([goodsOf(end).length, resultOf(end).ochlRemaining]).toEqual([2, 500]);
  });

  it('does not happen in ruleset 1', () => {
    const end = play(holding({ rules: rulesetOf(1) }), retreat);
    expect([finalSaleOf(end), resultOf(end).ochlRemaining]).toEqual([[], 100]);
  });
});
