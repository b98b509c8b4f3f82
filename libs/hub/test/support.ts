import { diceFrom } from '@chaosforge/engine';
import { act, currentRulebook, levelTableOf, newHub } from '../src/index.js';

export const { rules, hubRules } = currentRulebook;
export const [SECOND, HOUR, DAY] = [1_000, 3_600_000, 86_400_000];

/** A Wednesday. */
export const NOON = Date.parse('2026-11-18T12:00:00Z');

export const seeded = (seed) => {
  const dice = diceFrom(String(seed).padStart(8, '0').repeat(8));
  for (let turn = 0; turn < 12; turn++) dice.below(2);
  return dice;
};

const dice = seeded(1);
export const at = (nowMs = NOON, more = {}) => ({ ...currentRulebook, nowMs, dice, ...more });

const meritFor = (level) =>
  levelTableOf(rules)
    .slice(0, level - 1)
    .reduce((sum, { xpToNext }) => sum + xpToNext, 0);

export const member = (id, position, more = {}) => ({
  id,
  position,
  talent: position === 'ochler' ? 'spark' : null,
  special: false,
  ...more,
});

/** A hub after its first trial. */
export function aHub({ level = 1, OCHL = 0, SIGILS = 0, GOLD = 0, ...changes } = {}) {
  return {
    ...newHub(at()),
    firstTrialDone: true,
    serial: 100,
    roster: [member(1, 'ochler'), member(2, 'knight')],
    squad: [1, 2],
    balances: { MERIT: meritFor(level), OCHL, SIGILS, GOLD },
    ...changes,
  };
}

/** The hub after actions that must all be taken. */
export function after(hub, ...actions) {
  return actions.reduce((now, action) => {
    const step = act(at(), now, { serial: now.serial, ...action });
    expect(step.refusal).toBeUndefined();
    return step.hub;
  }, hub);
}

export const refusalOf = (hub, action) => act(at(), hub, { serial: hub.serial, ...action }).refusal;

const LETTERS = {
  f: 'cinder',
  w: 'dew',
  v: 'shade',
  F: 'fang',
  S: 'feather',
  T: 'bramble',
  H: 'shell',
};

/** A ward from rows of letters. Rows and cells that are left out are empty. */
export const wardOf = (...rows) =>
  Array.from({ length: 25 }, (_, cell) => LETTERS[rows[Math.floor(cell / 5)]?.[cell % 5]] ?? null);

export const earned = (rewards = {}, queuedAtMs = NOON) => ({
  queuedAtMs,
  rewards: { meritXp: 0, sigils: 0, ochl: 0, seals: [], ranked: true, deeds: {}, ...rewards },
});
