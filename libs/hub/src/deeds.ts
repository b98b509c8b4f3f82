import { DEEDS } from '@chaosforge/content';
import {
  MODES,
  encounterAt,
  globalFloorOf,
  resultOf,
  sharesWholeSecret,
  type RunState,
} from '@chaosforge/engine';
import type { Deeds } from './state.js';

/**
 * What a finished run adds to quests and achievements. All of it follows from the run's result,
 * which is public, except the synergies. A run that shares its whole secret counts none, so that its
 * rewards reveal nothing of the draws.
 */
export function deedsOf(state: RunState): Deeds {
  const { rules, ticket, floorsWon } = state;
  const { mode } = ticket;
  if (!MODES[mode].ranked || floorsWon < rules.rewards.floorsWonMin) return {};
  const slain = state.outcomes.flatMap(({ won }, index) =>
    won ? encounterAt(rules, globalFloorOf(ticket.chapter, index + 1)) : [],
  );
  const clears = Number(resultOf(state).cleared);
  return {
    runs: 1,
    floors: floorsWon,
    kills: slain.length,
    elites: slain.filter((place) => place === 'elite').length,
    bosses: slain.filter((place) => typeof place !== 'string').length,
    synergies: sharesWholeSecret(ticket) ? 0 : state.synergiesFound.length,
    clears,
    campaignClears: mode === 'CAMPAIGN' ? clears : 0,
    depthsClears: mode === 'DEPTHS' ? clears : 0,
    dailies: Number(mode === 'DAILY'),
  };
}

export function addDeeds(held: Deeds, more: Deeds, sign: 1 | -1): Deeds {
  return Object.fromEntries(
    DEEDS.map((deed) => [deed, (held[deed] ?? 0) + sign * (more[deed] ?? 0)]),
  );
}
