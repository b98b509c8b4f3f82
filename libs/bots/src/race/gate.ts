import { RACE_LENGTHS, entryAt, sumOf, type Ruleset } from '@chaosforge/engine';
import { percent, shown, type Evidence, type Finding } from '../balance/evidence.js';
import type { Tally } from '../balance/tally.js';
import { playRace, type RaceOrder } from './simulator.js';

const EXPERT_WINS_PERCENT_MIN = 80;
/** Chapters share their seeds, and so some luck: fair seats stray a little more than a coin does. */
const SEAT_DEVIATIONS_MAX = 3;

/** For each seat of a two-racer race, 1 if it won alone. */
function winsIn(order: RaceOrder): [first: number, second: number] {
  const [first, second] = playRace(order).racers.map(({ standing }) => standing.place);
  return [Number(second === 2), Number(first === 2)];
}

/** Two races on one seed. Any four seeds in a row put `expert` in each seat at each length. */
export function raceCaseOf(rules: Ruleset, chapter: number, seed: number): Tally['races'] {
  const floors = entryAt(RACE_LENGTHS, Math.floor(seed / 2) % RACE_LENGTHS.length);
  const order = { rules, chapter, floors, seed: String(seed) };
  const twins: RaceOrder['policies'] = ['standard', 'standard'];
  const seat = seed % 2;
  const expertWins = entryAt(winsIn({ ...order, policies: twins.with(seat, 'expert') }), seat);
  const [firstSeatWins, secondSeatWins] = winsIn({ ...order, policies: twins });
  return { played: 1, expertWins, firstSeatWins, secondSeatWins };
}

export function racesAreSkill(evidence: Evidence): Finding[] {
  const studies = evidence.of('expert').filter(({ tally }) => tally.races.played > 0);
  if (studies.length === 0) return [];
  const skill = studies.map(({ chapter, tally: { races } }) => {
    const wins = percent(races.expertWins, races.played);
    const text = `chapter ${chapter}: expert wins ${shown(wins)}% of races against standard (${EXPERT_WINS_PERCENT_MIN} or more)`;
    return { holds: wins >= EXPERT_WINS_PERCENT_MIN, text };
  });

  // A seat is the same in every chapter, so they are taken together, to show a smaller edge.
  const first = sumOf(studies, ({ tally }) => tally.races.firstSeatWins);
  const second = sumOf(studies, ({ tally }) => tally.races.secondSeatWins);
  const deviations = Math.abs(first - second) / Math.sqrt(Math.max(1, first + second));
  const text = `between equals the first seat wins ${first} races and the second ${second}, ${shown(deviations)} standard deviations from even (${SEAT_DEVIATIONS_MAX} at most)`;
  return [...skill, { holds: deviations <= SEAT_DEVIATIONS_MAX, text }];
}
