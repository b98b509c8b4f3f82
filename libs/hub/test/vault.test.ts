import { dropRun, enterTrial, settleRun, vaultOf, visit } from '../src/index.js';
import { aHub, at, DAY, earned, HOUR, hubRules, member, NOON, seeded } from './support.js';

const { periodMs, baseUnit, taxPercentPerLevel } = hubRules.vault;
const ochlAfter = (hub, elapsedMs) => visit(at(NOON + elapsedMs), hub).hub.balances.OCHL;

it('holds 10, 6 more a level and 4 more an ochler', () => {
  const roster = [member(1, 'ochler'), member(2, 'ochler'), member(3, 'magnum')];
  expect(ochlAfter(aHub({ level: 7, roster }), 400 * DAY)).toBe(10 + 42 + 8);
});

it('pays by talent, and 3.5 times over for the special ochler, untaxed at level 30', () => {
  const nova = hubRules.roster.talents.at(-1);
  const roster = [member(1, 'ochler'), member(2, 'ochler', { talent: nova.id, special: true })];
  expect(ochlAfter(aHub({ level: 30, roster }), 4 * periodMs)).toBe(
    Math.floor(4 * baseUnit * (1 + (nova.percent * 3.5) / 100)),
  );
});

it('taxes idle income less with each level', () => {
  const taxes = Array.from(
    { length: 30 },
    (_, i) => vaultOf(at(), aHub({ level: i + 1 })).taxPercent,
  );
  expect(taxes.slice(1).every((tax, index) => tax < taxes[index])).toBe(true);
  expect(ochlAfter(aHub({ level: 20 }), 20 * periodMs)).toBe(
    Math.floor((20 * baseUnit * (100 - 10 * taxPercentPerLevel)) / 100),
  );
});

it('loses no fraction to frequent visits', () => {
  const dice = seeded(7);
  let hub = aHub({ level: 25 });
  let elapsedMs = 0;
  for (let visits = 0; visits < 2_000; visits++) {
    elapsedMs += dice.below(periodMs / 20);
    hub = visit(at(NOON + elapsedMs), hub).hub;
  }
  expect(hub.balances.OCHL).toBeGreaterThan(20);
  expect(hub).toMatchObject({ idle: visit(at(NOON + elapsedMs), aHub({ level: 25 })).hub.idle });
  expect(hub.balances.OCHL).toBe(ochlAfter(aHub({ level: 25 }), elapsedMs));
});

it('says to the millisecond when the next Ochl comes, and the last', () => {
  const { nextAtMs, fullAtMs, cap } = vaultOf(at(), aHub());
  const times = [nextAtMs - 1, nextAtMs, fullAtMs - 1, fullAtMs];
  expect(times.map((time) => ochlAfter(aHub(), time - NOON))).toEqual([0, 1, cap - 1, cap]);
});

it('pays nothing twice when a clock steps back', () => {
  const { hub } = visit(at(NOON + HOUR), aHub());
  const again = visit(at(NOON + HOUR), visit(at(NOON), hub).hub);
  expect(again).toEqual({ ok: true, hub, postings: [] });
});

it('stands still while a Campaign trial is under way', () => {
  const { hub } = enterTrial(at(), aHub({ OCHL: 15 }), {
    runId: 'r',
    mode: 'CAMPAIGN',
    chapter: 1,
  });
  const left = hub.balances.OCHL;
  const back = dropRun(at(NOON + DAY), hub, 'r').hub;
  expect(back.balances.OCHL).toBe(left);
  expect(ochlAfter(back, DAY + HOUR)).toBeGreaterThan(left);
});

it('keeps all that a trial brings home, and saves up nothing while over the cap', () => {
  const run = { ticket: { runId: 'r', mode: 'CAMPAIGN' }, ...earned({ ochl: 21 }) };
  const { hub } = visit(at(NOON + DAY), settleRun(at(), aHub(), run).hub);
  expect(hub.balances.OCHL).toBe(21);
  const spent = { ...hub, balances: { ...hub.balances, OCHL: 0 } };
  expect(ochlAfter(spent, DAY + 1)).toBe(0);
});

it.each([0, -500])('lets a player with %i Ochl and one ochler earn their way back in', (OCHL) => {
  const hub = aHub({ OCHL, roster: [member(1, 'ochler')], squad: [1] });
  const entry = { runId: 'r', mode: 'CAMPAIGN', chapter: 1 };
  expect(enterTrial(at(), hub, entry).refusal).toBe('not-enough-ochl');
  expect(enterTrial(at(vaultOf(at(), hub).fullAtMs), hub, entry).ok).toBe(true);
});
