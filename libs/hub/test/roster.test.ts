import { act, overviewOf } from '../src/index.js';
import { after, aHub, at, hubRules, member, NOON, refusalOf, seeded } from './support.js';

const ALL_SEALS = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10];
const rich = (changes) => aHub({ OCHL: 1_000_000, seals: ALL_SEALS, ...changes });
const recruit = (position, special) => ({ type: 'recruit', position, special });
const priceOf = (hub, wanted) =>
  overviewOf(at(), hub).recruits.find(({ position }) => position === wanted).price;

it('refuses a recruit one Ochl short, and takes the price that it showed', () => {
  const price = priceOf(aHub(), 'mage');
  expect(refusalOf(aHub({ OCHL: price - 1 }), recruit('mage'))).toBe('not-enough-ochl');
  expect(after(aHub({ OCHL: price }), recruit('mage'))).toMatchObject({
    balances: { OCHL: 0 },
    roster: [{}, {}, member(100, 'mage')],
    squad: [1, 2, 100],
  });
});

it('rolls talents at the odds that it shows', () => {
  const { talents } = hubRules.roster;
  const rolled = Array.from({ length: 100 }, (_, roll) => {
    const context = at(NOON, { dice: { below: () => roll } });
    return act(context, rich(), { ...recruit('ochler'), serial: 100 }).hub.roster.at(-1).talent;
  });
  expect(rolled).toEqual(talents.flatMap(({ id, odds }) => Array(odds).fill(id)));
  expect(talents.at(-1).id).toBe('nova');
});

it('has one special ochler, who is nova and is never promoted', () => {
  const context = at(NOON, { dice: seeded(3) });
  const { hub } = act(context, rich(), { ...recruit('ochler', true), serial: 100 });
  expect(hub.roster.at(-1)).toEqual(member(100, 'ochler', { talent: 'nova', special: true }));
  expect(refusalOf(hub, recruit('ochler', true))).toBe('no-such-recruit');
  expect(refusalOf(hub, { type: 'promote', member: 100 })).toBe('not-promotable');
});

it('makes a magnum only of an ochler', () => {
  expect(refusalOf(rich(), recruit('magnum'))).toBe('no-such-recruit');
  expect(refusalOf(rich(), { type: 'promote', member: 2 })).toBe('not-promotable');
  const hub = after(rich(), recruit('ochler'), { type: 'promote', member: 1 });
  expect(hub.roster[0]).toEqual(member(1, 'magnum'));
});

it.each(['promote', 'dismiss'])('will not %s the last ochler', (type) => {
  expect(refusalOf(rich(), { type, member: 1 })).toBe('last-ochler');
});

it('dismisses for nothing, and never leaves the squad empty', () => {
  const hub = after(rich({ squad: [2] }), { type: 'dismiss', member: 2 });
  expect(hub).toMatchObject({ roster: [{ id: 1 }], squad: [1], balances: rich().balances });
});

it('holds 50 members, of whom only as many as there are slots join the squad', () => {
  const hub = after(rich(), ...Array(48).fill(recruit('knight')));
  expect([hub.roster.length, hub.squad.length]).toEqual([50, 4]);
  expect(refusalOf(hub, recruit('mage'))).toBe('roster-full');
});

it.each([
  ['first-trial-needed', { firstTrialDone: false }, recruit('mage')],
  ['seal-needed', { seals: [] }, recruit('ochler', true)],
  ['stale-serial', {}, { ...recruit('mage'), serial: 99 }],
  ['no-such-member', {}, { type: 'dismiss', member: 9 }],
])('refuses with %s', (refusal, changes, action) => {
  expect(refusalOf(rich(changes), action)).toBe(refusal);
});
