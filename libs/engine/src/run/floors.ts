import { MODES, type HubMode } from '../modes.js';
import { pickOne } from '../numbers/dice.js';
import { entryAt, percentOf, sumOf } from '../numbers/exact.js';
import { chapterAt, localFloorOf } from '../numbers/formulas.js';
import { copyState } from '../copy.js';
import type { MonsterSpec } from '../rules/fighters.js';
import type { ChapterSpec, Ruleset } from '../rules/ruleset.js';
import { FLOORS_PER_CHAPTER } from '../rules/vocabulary.js';
import type { Foe, RunState, Ticket } from '../state.js';
import { goodsOf } from './inventory.js';
import type { Luck } from './luck.js';
import { restocked } from './shop.js';

export function encounterAt(rules: Ruleset, floor: number): ChapterSpec['encounters'][number] {
  return entryAt(chapterAt(rules, floor).encounters, localFloorOf(floor) - 1);
}

/** What a Campaign or Depths trial multiplies its monsters' HP and ATK by, in one of its chapters. */
export function campaignMightPercentOf(
  { campaign }: Ruleset,
  ticket: Pick<Ticket, 'mode' | 'chapter'>,
  chapter: number,
): number {
  const { mightPercent, depthPercent } = campaign;
  const depth = MODES[ticket.mode].spansChapters
    ? entryAt(depthPercent, chapter - ticket.chapter)
    : 100;
  return percentOf(entryAt(mightPercent, chapter - 1), depth);
}

/** The mode of a trial from the hub. Its length tells that in Practice of one too. */
export function hubModeOf({ floors }: Pick<Ticket, 'floors'>): HubMode {
  return floors > FLOORS_PER_CHAPTER ? 'DEPTHS' : 'CAMPAIGN';
}

function mightPercentOf({ rules, ticket }: RunState, floor: number): number {
  if (!ticket.campaign) return 100;
  if (ticket.floors < FLOORS_PER_CHAPTER) return rules.campaign.firstTrialMightPercent;
  const mode = rules.practiceKeepsDepth ? hubModeOf(ticket) : ticket.mode;
  const { chapter } = chapterAt(rules, floor);
  return campaignMightPercentOf(rules, { mode, chapter: ticket.chapter }, chapter);
}

/** A monster with its HP and ATK scaled for this trial's mode. */
export function scaledForTrial(state: RunState, floor: number, spec: MonsterSpec): MonsterSpec {
  const percent = mightPercentOf(state, floor);
  if (percent === 100) return spec;
  const { hp, atk } = spec.heft;
  return { ...spec, heft: { hp: percentOf(hp, percent), atk: percentOf(atk, percent) } };
}

/** Shows a floor's foes and stocks its shop. */
export function openFloor(state: RunState, luck: Luck): RunState {
  const { rules, floor } = state;
  const { species } = chapterAt(rules, floor);
  const foes = encounterAt(rules, floor).map((place, index): Foe => {
    if (typeof place !== 'string')
      return { spec: scaledForTrial(state, floor, place), tier: 'boss' };
    const spec = pickOne(luck.diceFor('foe', index), species);
    return { spec: scaledForTrial(state, floor, spec), tier: place };
  });
  // A common tower's shops open the same for everyone, whatever they own.
  const leanToward = state.ticket.common?.draws === 'tower' ? [] : goodsOf(state);
  return restocked(copyState(state, { phase: 'shop', foes, choices: [] }), luck, leanToward);
}

/** The floors that are yet to be fought, with this one while its shop is open. */
export function floorsLeftOf({ ticket, floorsWon, outcomes }: RunState): number {
  return ticket.floors - floorsWon - sumOf(outcomes, ({ won }) => Number(!won));
}

/** The next boss that the squad has yet to beat, which may be on this floor. */
export function nextBossOf(state: RunState): { floor: number; spec: MonsterSpec } | null {
  const start = state.phase === 'shop' ? state.floor : state.floor + 1;
  const end = start + floorsLeftOf(state);
  for (let floor = start; floor < end && state.phase !== 'ended'; floor++) {
    const spec = encounterAt(state.rules, floor).find((place) => typeof place !== 'string');
    if (spec) return { floor, spec: scaledForTrial(state, floor, spec) };
  }
  return null;
}
