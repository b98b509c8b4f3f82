import { currentRuleset } from '@chaosforge/content';
import {
  POSITIONS,
  buyPrice,
  cellsOf,
  diceFrom,
  goodsOf,
  isDraw,
  refusalOf,
  resultOf,
  step,
} from '@chaosforge/engine';
import type { Ruleset } from '@chaosforge/engine';
import { checkReplay, drawKeys, readReplay, secretFromText } from '@chaosforge/replay';
import { playPractice, randomAction } from '../src/index.js';

/**
 * Random play soon dies under the real rules. Under these, overtime wins its battles for it, and it
 * has Ochl to spend and twins to merge.
 */
const lenient: Ruleset = {
  ...currentRuleset,
  battle: { ...currentRuleset.battle, overtime: { fromTick: 160, atkPercent: 3000 } },
  positions: Object.fromEntries(
    POSITIONS.map((id) => [id, { ...currentRuleset.positions[id], hp: 1_000_000 }]),
  ),
  shop: {
    ...currentRuleset.shop,
    tierWeights: Array(10).fill([4, 1, 1, 1, 1]),
    ownedPercent: 1500,
  },
  chapters: currentRuleset.chapters.map((chapter) => ({ ...chapter, stipend: 20_000 })),
};

function played(rules: Ruleset, chapter: number, seed: string) {
  const steps = [];
  const onStep = (before, action, after) => steps.push({ before, action, after });
  const replay = playPractice({ rules, chapter, seed, policy: 'random', onStep });
  const keys = drawKeys(replay, replay.actions).slice(1);
  for (const one of steps) one.key = isDraw(one.action) ? keys.shift() : undefined;
  return { rules, replay, steps };
}

function deepFrozen(value) {
  if (typeof value !== 'object' || Object.isFrozen(value)) return value;
  Object.values(Object.freeze(value)).forEach(deepFrozen);
  return value;
}

const snapshotOf = (state) => JSON.stringify({ ...state, rules: null });
const allGoodsOf = (state) => goodsOf(state).flatMap((goods) => [goods, ...(goods.fittings ?? [])]);
const isDistinct = (list) => new Set(list).size === list.length;

function isSoundlyPacked({ spec, cells: open, satchel }) {
  let free = open;
  for (const placed of satchel) {
    const cells = cellsOf(placed.item.spec.shape, placed);
    const fits = cells !== 0 && cells === placed.cells && (cells & ~free) === 0;
    if (!fits || !placed.item.spec.positions.includes(spec.id)) return false;
    free &= ~cells;
  }
  return isDistinct(satchel.flatMap(({ item }) => item.spec.slot ?? []));
}

/** The sales that paid more than their goods had cost, by books that are kept here. */
function profitableSalesIn({ rules, steps }) {
  const giftPrice = ({ spec }, { floor }) => buyPrice(rules, spec.rarity, 1, floor);
  const start = steps[0].before;
  const costs = new Map(allGoodsOf(start).map((goods) => [goods.uid, giftPrice(goods, start)]));
  return steps.filter(({ before, action, after }) => {
    const spent = before.reserve - after.reserve;
    const book = (uid, ...parts) =>
      costs.set(
        uid,
        parts.reduce((sum, part) => sum + part),
      );
    if (action.type === 'sell') return -spent > costs.get(action.item);
    if (action.type === 'buy') book(before.nextUid, spent);
    if (action.type === 'replace') book(action.item, spent);
    if (action.type === 'buyMerge') book(action.into, costs.get(action.into), spent);
    if (action.type === 'merge') book(action.into, costs.get(action.into), costs.get(action.item));
    if (action.type === 'fuse')
      book(before.nextUid, costs.get(action.into), costs.get(action.item));
    if (action.type === 'upgrade')
      book(action.fitting, costs.get(action.fitting), costs.get(action.copy));
    for (const gift of after.stash)
      if (!costs.has(gift.uid)) book(gift.uid, giftPrice(gift, after));
    return spent < 0 && action.type !== 'fight' && action.type !== 'bless';
  });
}

/** The events that disagree with the HP which the events before them add up to. */
function miscountsIn(events) {
  const hp = new Map();
  return events.filter((event) => {
    const { type, target } = event;
    if (type === 'begin') for (const { unit, hpMax } of event.units) hp.set(unit, hpMax);
    if (type === 'summon') hp.set(event.unit.unit, event.unit.hpMax);
    if (type === 'fall') return hp.get(event.unit) !== 0;
    if (!('hp' in event)) return false;
    hp.set(target, hp.get(target) + (type === 'hit' ? -event.damage : event.amount));
    return hp.get(target) !== event.hp || !Number.isInteger(event.hp) || event.hp < 0;
  });
}

describe.each(currentRuleset.chapters)('random legal play in chapter $chapter', ({ chapter }) => {
  const runs = [currentRuleset, currentRuleset, lenient].map((rules, seed) =>
    played(rules, chapter, `property ${seed}`),
  );
  const steps = runs.flatMap((run) => run.steps);
  const draws = steps.filter(({ action }) => isDraw(action));
  const fights = draws.filter(({ action }) => action.type === 'fight');
  const actionsWhere = (isWrong) => steps.filter(isWrong).map(({ action }) => action);

  it('gets far enough to prove something', () => {
    expect(runs[2].steps.at(-1).after.floorsWon).toBe(10);
    expect(new Set(steps.map(({ action }) => action.type)).size).toBeGreaterThanOrEqual(12);
  });

  it('replays from its file to the same result', () => {
    for (const { replay, steps: own } of runs.slice(0, 2)) {
      const read = readReplay(Buffer.from(JSON.stringify(replay)));
      const result = resultOf(own.at(-1).after);
      expect(checkReplay(read.replay)).toMatchObject({ valid: true, result });
    }
  });

  it('gives the same states and events again, with or without a listener', () => {
    for (const { before, action, key, after } of draws) {
      const [first, second] = [[], []];
      const heard = step(before, action, key, (event) => first.push(event));
      step(before, action, key, (event) => second.push(event));
      expect(snapshotOf(heard.state)).toBe(snapshotOf(after));
      expect(JSON.stringify(second)).toBe(JSON.stringify(first));
    }
  });

  it('never overlaps two items, nor holds one thing twice', () => {
    expect(actionsWhere(({ after }) => !after.members.every(isSoundlyPacked))).toEqual([]);
    expect(
      actionsWhere(({ after }) => !isDistinct(allGoodsOf(after).map(({ uid }) => uid))),
    ).toEqual([]);
  });

  it('loses no goods but those that an action uses up', () => {
    const GAINS = { buy: 1, sell: -1, merge: -1, fuse: -1, upgrade: -1 };
    const isMiscounted = ({ before, action, after }) =>
      !isDraw(action) &&
      allGoodsOf(after).length - allGoodsOf(before).length !== (GAINS[action.type] ?? 0);
    expect(actionsWhere(isMiscounted)).toEqual([]);
  });

  it('never overdraws the reserve', () => {
    expect(
      actionsWhere(({ after }) => !Number.isInteger(after.reserve) || after.reserve < 0),
    ).toEqual([]);
  });

  it('makes no profit from buying, merging and selling', () => {
    expect(runs.flatMap(profitableSalesIn).map(({ action }) => action)).toEqual([]);
  });

  it('can always retreat, and can fight even with an empty reserve', () => {
    expect(actionsWhere(({ before }) => refusalOf(before, { type: 'retreat' }))).toEqual([]);
    for (const { before } of fights) {
      const undercharged = before.members
        .flatMap(({ satchel }) => satchel)
        .map(({ item }) => ({ type: 'undercharge', item: item.uid, on: true }) as const)
        .reduce((state, action) => step(state, action).state, { ...before, reserve: 0 });
      expect(refusalOf(undercharged, { type: 'fight' })).toBeNull();
    }
  });

  it('has damage events that add up to the HP lost', () => {
    for (const { before, action, key } of fights) {
      const events = [];
      step(before, action, key, (event) => events.push(event));
      expect(miscountsIn(events)).toEqual([]);
    }
  });

  it('leaves a deep-frozen state as it was, whether an action is refused or not', () => {
    const key = secretFromText('frozen');
    const dice = diceFrom(key);
    const outcomes = new Set();
    for (const { before, action } of draws) {
      const snapshot = snapshotOf(deepFrozen(before));
      const tries = Array.from({ length: 10 }, () => randomAction(before, dice));
      for (const one of [action, ...tries]) outcomes.add(step(before, one, key).ok);
      expect(snapshotOf(before)).toBe(snapshot);
    }
    expect(outcomes).toEqual(new Set([true, false]));
  });
});
