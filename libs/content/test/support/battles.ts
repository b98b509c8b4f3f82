import { TICKS_PER_SECOND, battlePlanOf, runBattle } from '@chaosforge/engine';
import type { BattleEvent, RunState } from '@chaosforge/engine';
import { rulesWith, unlucky } from './fixtures.js';
import { aRun } from './runs.js';

/** A battle's report and events. With `seconds` it is cut short there. */
export function battleOf(run: RunState, { dice = unlucky, seconds = 0 } = {}) {
  const cap = { battle: { ticksMax: seconds * TICKS_PER_SECOND } };
  const rules = seconds ? rulesWith(cap, run.rules) : run.rules;
  const events: BattleEvent[] = [];
  const report = runBattle(battlePlanOf({ ...run, rules }), dice, (event) => events.push(event));
  const all = (wanted) =>
    events.filter((event) => Object.entries(wanted).every(([key, value]) => event[key] === value));
  return {
    ...report,
    events,
    units: events[0].units,
    /** The events that have these fields. */
    all,
    hits: (wanted = {}) => all({ type: 'hit', ...wanted }),
  };
}

/** Units are numbered members first, then chimeras, then monsters. */
export function aBattle({ dice, seconds, ...run } = {}) {
  return battleOf(aRun(run), { dice, seconds });
}

export const ticksOf = (events) => events.map(({ tick }) => tick);
export const damagesOf = (hits) => hits.map(({ damage }) => damage);
export const targetsOf = (events) => [...new Set(events.map(({ target }) => target))].sort();
