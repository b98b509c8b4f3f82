import {
  foeStatsOf,
  kitsOf,
  goodsOf,
  saleValueOf,
  startRun,
  isFixed,
  POSITIONS,
  step,
} from '@chaosforge/engine';
import { enterTrial, entryFeeOf, newHub, settleRun } from '../src/index.js';
import { after, aHub, at, earned, hubRules, member, refusalOf, rules, wardOf } from './support.js';

const ALL_SEALS = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10];
const KEY = 'a1b2c3d4'.repeat(8);
const go = (hub, more) =>
  enterTrial(at(), hub, { runId: 'r', mode: 'CAMPAIGN', chapter: 1, ...more });
const veteran = (changes) =>
  aHub({ level: 10, OCHL: 50_000, SIGILS: 50_000, seals: ALL_SEALS, ...changes });
const started = (hub, more = {}) =>
  startRun(
    rules,
    {
      mode: more.mode ?? 'CAMPAIGN',
      chapter: more.chapter ?? 1,
      fatigue: {},
      ...go(hub, more).outfit,
    },
    KEY,
  );

describe('the first trial', () => {
  const first = go(newHub(at()));

  it('is one ochler on three floors, for nothing', () => {
    expect(first.postings).toEqual([]);
    expect(first.outfit).toMatchObject({
      floors: 3,
      squad: [{ position: 'ochler', talent: 100, special: false }],
      purse: rules.chapters[0].stipend,
    });
  });

  it('brings one knight, which no Arena run does', () => {
    const settled = (hub, mode) =>
      settleRun(at(), hub, { ticket: { runId: 'r', mode }, ...earned() }).hub;
    const positions = ({ roster }) => roster.map(({ position }) => position);
    expect(positions(settled(newHub(at()), 'ARENA'))).toEqual(['ochler']);
    const hub = settled(settled(first.hub, 'CAMPAIGN'), 'CAMPAIGN');
    expect([positions(hub), hub.squad, hub.away]).toEqual([['ochler', 'knight'], [1, 2], null]);
  });
});

it('takes the fee and the carry in one row, and puts the carry in the purse', () => {
  const { postings, outfit } = go(veteran(), { chapter: 3, carry: 7 });
  const fee = 2 * hubRules.entry.feePerMember[2];
  expect(postings).toEqual([{ cause: 'entry:r', amounts: { OCHL: -fee - 7 } }]);
  expect(outfit).toMatchObject({ floors: 10, purse: rules.chapters[2].stipend + 7 });
});

it('charges the Depths for each of its three chapters', () => {
  const fees = [8, 9, 10].map((chapter) => entryFeeOf(at(), 'CAMPAIGN', chapter, 2));
  const { postings, outfit } = go(veteran(), { mode: 'DEPTHS', chapter: 8 });
  expect([postings[0].amounts.OCHL, outfit.floors]).toEqual([-fees[0] - fees[1] - fees[2], 30]);
});

it('adds the retainer only when the special ochler goes along', () => {
  const hub = after(veteran(), {
    type: 'recruit',
    position: 'ochler',
    special: true,
    serial: veteran().serial,
  });
  const feeOf = (squad) => -go(hub, { chapter: 4, squad }).postings[0].amounts.OCHL;
  expect(feeOf([2, hub.roster.at(-1).id]) - feeOf([2, 1])).toBe(hubRules.entry.specialRetainer[3]);
});

it('meets mightier monsters than the Arena does, but weaker ones in the first trial', () => {
  const hpOf = (state) => foeStatsOf(rules, state.foes[0], state.floor).hp;
  const mightOf = (state) =>
    hpOf(state) / hpOf(startRun(rules, { ...state.ticket, campaign: undefined }, KEY));
  const { firstTrialMightPercent, mightPercent, depthPercent } = rules.campaign;
  expect(mightOf(started(newHub(at())))).toBeCloseTo(firstTrialMightPercent / 100, 1);
  expect(mightOf(started(veteran(), { chapter: 8 }))).toBeCloseTo(mightPercent[7] / 100, 1);
  expect(mightOf(started(veteran(), { mode: 'DEPTHS', chapter: 8 }))).toBeCloseTo(
    (mightPercent[7] * depthPercent[0]) / 1e4,
    1,
  );
});

it('remembers the squad, in its order', () => {
  const { hub, outfit } = go(veteran(), { squad: [2, 1] });
  expect(outfit.squad.map(({ position }) => position)).toEqual(['knight', 'ochler']);
  expect(hub.squad).toEqual([2, 1]);
});

const five = [1, 2, 3, 4, 5];
it.each([
  ['no-such-chapter', {}, { chapter: 11 }],
  ['no-such-chapter', {}, { chapter: 0 }],
  ['no-such-chapter', {}, { mode: 'DEPTHS', chapter: 9 }],
  ['chapter-locked', { seals: [1] }, { chapter: 3 }],
  ['chapter-locked', { seals: ALL_SEALS.slice(0, 9) }, { mode: 'DEPTHS' }],
  ['first-trial-needed', { firstTrialDone: false }, { chapter: 2 }],
  ['first-trial-needed', { firstTrialDone: false }, { mode: 'DEPTHS' }],
  ['trial-under-way', { away: 'other' }, {}],
  ['bad-squad', {}, { squad: [] }],
  ['bad-squad', {}, { squad: [1, 1] }],
  ['bad-squad', {}, { squad: [1, 9] }],
  [
    'squad-too-large',
    { level: 5, roster: five.map((id) => member(id, 'ochler')) },
    { squad: five },
  ],
  ['bad-orbs', {}, { orbs: [9] }],
  ['bad-carry', {}, { carry: -1 }],
  ['bad-carry', {}, { carry: 0.5 }],
  ['bad-carry', {}, { carry: 4_000 }],
  ['bad-carry', { firstTrialDone: false }, { carry: 1 }],
  ['not-enough-ochl', { OCHL: 1 }, { carry: 1 }],
])('refuses with %s (%#)', (refusal, changes, entry) => {
  expect(go(veteran(changes), entry)).toEqual({ ok: false, refusal });
});

it('never pays to enter, sell everything and retreat', () => {
  const recipe = { type: 'craft', ward: wardOf('fffff', 'fff'), poem: 'Fire' };
  for (const { chapter } of rules.chapters) {
    for (const position of POSITIONS) {
      const hub = after(veteran({ roster: [member(1, position)], squad: [1] }), recipe);
      const state = started(hub, { chapter });
      const sales = goodsOf(state)
        .filter((goods) => !isFixed(state, goods))
        .reduce((sum, goods) => sum + saleValueOf(state, goods), 0);
      expect(sales).toBeLessThan(entryFeeOf(at(), 'CAMPAIGN', chapter, 1));
    }
  }
});

describe('what sigils unlock', () => {
  const wares = hubRules.unlocks.filter(({ kind }) => kind === 'ware').map(({ id }) => id);
  const roster = [member(1, 'ochler'), member(2, 'chimera_sage')];

  function seenInShops(hub) {
    let state = { ...started(hub), floor: 10, reserve: 100_000 };
    const seen = new Set();
    for (let roll = 1; roll < 300; roll++) {
      const key = (roll * 2654435761).toString(16).padStart(8, '0').slice(-8).repeat(8);
      state = step(state, { type: 'reroll' }, key).state;
      for (const { spec } of state.offers) seen.add(spec.id);
    }
    return wares.filter((id) => seen.has(id));
  }

  it('is not in the Campaign shop until it is bought', () => {
    expect(seenInShops(veteran({ roster }))).toEqual([]);
    const bought = after(veteran({ roster }), { type: 'unlock', id: wares[0] });
    expect(seenInShops(bought)).toEqual([wares[0]]);
    expect(refusalOf(bought, { type: 'unlock', id: wares[0] })).toBe('already-owned');
  });

  it('starts each trial with the one blessing that is kept', () => {
    const unlocks = ['free_merge', 'loose_seams'].map((id) => ({ type: 'unlock', id }));
    const hub = after(veteran(), ...unlocks);
    expect(started(hub).favours).toMatchObject({ merges: 1, cells: 0 });
    const other = after(hub, { type: 'keepBlessing', id: 'loose_seams' });
    expect(started(other).favours).toMatchObject({ merges: 0, cells: 3 });
    expect(refusalOf(hub, { type: 'keepBlessing', id: 'deep_pockets' })).toBe('not-owned');
  });

  it('is never a stat, Ochl, an oopart or a member', () => {
    const all = after(veteran(), ...hubRules.unlocks.map(({ id }) => ({ type: 'unlock', id })));
    const plain = started(veteran());
    const stats = (state) => kitsOf(state).map(({ hpMax, def, boosts }) => [hpMax, def, boosts]);
    for (const id of rules.campaign.blessings) {
      const state = started(after(all, { type: 'keepBlessing', id }));
      expect([stats(state), state.reserve, state.stash]).toEqual([stats(plain), plain.reserve, []]);
    }
    const origins = rules.items.filter(({ id }) => wares.includes(id)).map(({ origin }) => origin);
    expect([origins.length, origins.includes('oopart')]).toEqual([wares.length, false]);
    expect([all.roster, all.balances.OCHL]).toEqual([veteran().roster, veteran().balances.OCHL]);
  });
});
