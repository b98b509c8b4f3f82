import { currentRuleset as rules } from '@chaosforge/content';
import { plainestMoveOf } from '@chaosforge/engine';
import { issueTicket, raceRecordOf, secretFromText, simulate } from '../../src/index.js';

const commonSecret = secretFromText('the race');
const terms = { ruleset: rules.id, chapter: 1, floors: 5, shopSeconds: 45 };

export function orderOf(id, changes = {}) {
  return {
    ...{ rules, runId: id, playerId: `player-${id}`, mode: 'RACE', chapter: 1, fatigue: {} },
    ...{ secret: secretFromText(id), commonSecret, race: { id: 'race-1', floors: 5 } },
    ...changes,
  };
}

/** A racer who makes the plainest move, after `opening`, until `fights` floors are fought. */
export function aRacer(id, { fate = 'RACING', fights = 5, opening = [], ...changes } = {}) {
  const order = orderOf(id, changes);
  const run = { ...order, ticket: issueTicket(order).ticket, actions: [...opening] };
  for (;;) {
    const { state } = simulate(run, run.actions);
    if (state.outcomes.length === fights) return { ...run, fate, houseBot: false };
    run.actions.push(...plainestMoveOf(state));
  }
}

export const recordOf = (racers, changes = {}) =>
  raceRecordOf({ raceId: 'race-1', terms, commonSecret, racers, ...changes });

/** Bob sells two of his squad's weapons, Cy leaves after floor 2, and Di never begins. */
export const racers = [
  aRacer('ann', { opening: [{ type: 'reroll' }] }),
  aRacer('bob', { opening: [1, 2].map((item) => ({ type: 'sell', item })) }),
  aRacer('cy', { fate: 'LEFT', fights: 2 }),
  aRacer('di', { fate: 'DROPPED', fights: 0 }),
];

export const record = recordOf(racers);
