import { pickOne } from '../numbers/dice.js';
import type { Dice } from '../numbers/dice.js';
import { entryAt } from '../numbers/exact.js';
import { chapterAt, localFloorOf } from '../numbers/formulas.js';
import type { MonsterSpec } from '../rules/fighters.js';
import type { ChapterSpec, Ruleset } from '../rules/ruleset.js';
import type { Foe, RunState } from '../state.js';
import { restocked } from './shop.js';

export function encounterAt(rules: Ruleset, floor: number): ChapterSpec['encounters'][number] {
  return entryAt(chapterAt(rules, floor).encounters, localFloorOf(floor) - 1);
}

/** Shows a floor's foes and stocks its shop. */
export function openFloor(state: RunState, dice: Dice): RunState {
  const { rules, floor } = state;
  const { species } = chapterAt(rules, floor);
  const foes = encounterAt(rules, floor).map((place): Foe =>
    typeof place === 'string'
      ? { spec: pickOne(dice, species), tier: place }
      : { spec: place, tier: 'boss' },
  );
  return restocked({ ...state, phase: 'shop', foes, choices: [] }, dice);
}

/** The next boss that the squad has yet to beat, which may be on this floor. */
export function nextBossOf(state: RunState): { floor: number; spec: MonsterSpec } | null {
  const start = state.phase === 'shop' ? state.floor : state.floor + 1;
  const end = start + state.ticket.floors - state.floorsWon;
  for (let floor = start; floor < end && state.phase !== 'ended'; floor++) {
    const spec = encounterAt(state.rules, floor).find((place) => typeof place !== 'string');
    if (spec) return { floor, spec };
  }
  return null;
}
