import { COSMETIC_KINDS, startRun } from '@chaosforge/engine';
import { enterTrial, goldShopOf } from '../src/index.js';
import { after, aHub, at, DAY, hubRules, NOON, refusalOf, rules } from './support.js';

const shopIn = (week) => goldShopOf(hubRules, NOON + week * 7 * DAY, []);
const { featured, permanent } = shopIn(0);
const buy = (id) => ({ type: 'buyCosmetic', id });
const sum = (list) => list.reduce((total, one) => total + one, 0);

it('offers one featured skin and 4 to 6 others a week, and none again within 8 weeks', () => {
  const lastSeen = new Map();
  for (let week = 0; week < 110; week++) {
    const { featured, weekly } = shopIn(week);
    expect(Math.abs(weekly.length - 5)).toBeLessThanOrEqual(1);
    for (const { id } of [featured, ...weekly]) {
      expect(week - (lastSeen.get(id) ?? -Infinity)).toBeGreaterThan(8);
      lastSeen.set(id, week);
    }
  }
});

it('has exactly one way to come by each cosmetic', () => {
  const rotated = Array.from({ length: 30 }, (_, week) => shopIn(week)).flatMap((shop) =>
    [shop.featured, ...shop.weekly].map(({ id }) => id),
  );
  const ways = [
    ...new Set(rotated),
    ...permanent.map(({ id }) => id),
    ...hubRules.unlocks.filter(({ kind }) => kind === 'cosmetic').map(({ id }) => id),
    ...hubRules.achievements.flatMap(({ cosmetic }) => cosmetic ?? []),
  ];
  expect(ways.sort()).toEqual(hubRules.cosmetics.map(({ id }) => id).sort());
});

it('lets steady play buy the featured skin in 2 to 4 weeks', () => {
  const { attendance, quests } = hubRules;
  const worth = (pool) => (quests.count * sum(pool.map(({ gold }) => gold))) / pool.length;
  const perWeek =
    7 * (sum(attendance) / attendance.length + worth(quests.daily)) + worth(quests.weekly);
  expect(Math.abs(featured.price / perWeek - 3)).toBeLessThanOrEqual(1);
});

describe('an offer cannot carry a stat', () => {
  it('since it has no field that could hold one', () => {
    const numbersIn = (node) =>
      typeof node === 'object'
        ? Object.values(node).flatMap(numbersIn)
        : typeof node === 'string'
          ? []
          : [node];
    expect(numbersIn(hubRules.cosmetics)).toEqual([]);
    expect(Object.keys(featured)).toEqual(['id', 'price', 'owned']);
  });

  it('since buying and wearing any cosmetic changes nothing of a trial but its looks', () => {
    const entry = { runId: 'r', mode: 'CAMPAIGN', chapter: 1 };
    const trialOf = (hub) => {
      const { outfit } = enterTrial(at(), hub, entry);
      const ticket = { mode: 'CAMPAIGN', chapter: 1, fatigue: {}, ...outfit, looks: hub.looks };
      return { ...startRun(rules, ticket, 'a1b2c3d4'.repeat(8)), ticket: outfit };
    };
    const plain = aHub({ OCHL: 99, GOLD: featured.price });
    expect(after(plain, buy(featured.id))).toEqual({
      ...plain,
      balances: { ...plain.balances, GOLD: 0 },
      cosmetics: [featured.id],
    });
    const bare = trialOf(plain);
    for (const { id, kind } of hubRules.cosmetics) {
      const dressed = after({ ...plain, cosmetics: [id] }, { type: 'wear', kind, id });
      expect(trialOf(dressed)).toEqual(bare);
    }
  });
});

it.each([
  ['not-enough-gold', { GOLD: featured.price - 1, OCHL: 9_999, SIGILS: 9_999 }, buy(featured.id)],
  ['already-owned', { GOLD: 9_999, cosmetics: [featured.id] }, buy(featured.id)],
  ['not-on-sale', { GOLD: 9_999 }, buy(shopIn(1).featured.id)],
  ['not-on-sale', { GOLD: 9_999 }, buy('laurel_member')],
  ['shop-closed', { GOLD: 9_999 }, { ...buy(featured.id), inTrial: true }],
  ['not-owned', {}, { type: 'wear', kind: 'member', id: 'ember_member' }],
  [
    'not-owned',
    { cosmetics: ['ember_member'] },
    { type: 'wear', kind: 'theme', id: 'ember_member' },
  ],
])('refuses with %s (%#)', (refusal, changes, action) => {
  expect(refusalOf(aHub(changes), action)).toBe(refusal);
});

it('wears one of each kind, and takes it off again', () => {
  const cosmetics = COSMETIC_KINDS.map((kind) => `rune_${kind}`);
  const dressing = COSMETIC_KINDS.map((kind) => ({ type: 'wear', kind, id: `rune_${kind}` }));
  const hub = after(aHub({ cosmetics }), ...dressing, { type: 'wear', kind: 'member', id: null });
  expect(Object.values(hub.looks)).toEqual(cosmetics.slice(1));
});
