import { playPractice } from '@chaosforge/bots';
import { step } from '@chaosforge/engine';
import { drawKeys } from '@chaosforge/replay';
import { fatalFightOf, fightsOf } from '../src/index.js';

export const logOf = (replay) => ({ ...replay, keys: drawKeys(replay, replay.actions) });

/** The first runs that the policy loses, each with its fatal fight and that fight's key. */
export function lostRuns(chapter, count, policy = 'standard') {
  const lost = [];
  for (let seed = 0; lost.length < count; seed++) {
    const log = logOf(playPractice({ chapter, policy, seed: `lost-${seed}` }));
    const fight = fatalFightOf(fightsOf(log));
    if (fight) lost.push({ log, fight, key: log.keys.at(-1) });
  }
  return lost;
}

/** It throws if an action is refused. */
export function after(state, actions, key?) {
  return actions.reduce((before, action) => {
    const next = step(before, action, key);
    if (!next.ok) throw new Error(`${action.type} was refused: ${next.refusal}.`);
    return next.state;
  }, state);
}

export function winsAfter(state, actions, key) {
  return after(state, [...actions, { type: 'fight' }], key).outcomes.at(-1).won;
}
