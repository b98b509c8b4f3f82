import { POSITIONS, encounterAt, entryAt, globalFloorOf, type Ruleset } from '@chaosforge/engine';
import { racesAreSkill } from '../race/gate.js';
import { reserveBandOf } from './band.js';
import type { Study } from './batch.js';
import { Evidence, percent, shown, type Finding } from './evidence.js';
import { noSellOff, sameLuck, scoreIsSkill } from './fairness-gates.js';
import { medianOf, type Tally } from './tally.js';

export interface GateResult {
  readonly gate: string;
  /** A gate is `unmeasured` when none of the runs that it needs were played. */
  readonly status: 'holds' | 'fails' | 'unmeasured';
  readonly findings: readonly Finding[];
}

export function gateResultOf(gate: string, findings: readonly Finding[]): GateResult {
  if (findings.length === 0) return { gate, status: 'unmeasured', findings };
  return { gate, status: findings.every(({ holds }) => holds) ? 'holds' : 'fails', findings };
}

// All in percent or percentage points.
const CHAPTER_ONE = { fifthFloor: 85, clears: 55, within: 4 };
const CURVE = { min: 25, max: 60, easierByMax: 5 };
const SKILL = { randomUnder: 5, expertLead: 20 };
const GRID_LEAD = 15;
const BAND_SLACK = 15;
const DOMINANCE_MAX = 60;
const CLIFF_MAX = 12;

const clearsOf = ({ clears, runs }: Tally): number => percent(clears, runs);

function chapterOne(evidence: Evidence): Finding[] {
  const tally = evidence.at('standard', 1);
  if (!tally) return [];
  const near = (what: string, value: number, aim: number): Finding => ({
    holds: Math.abs(value - aim) <= CHAPTER_ONE.within,
    text: `standard ${what} in ${shown(value)}% (${aim} ± ${CHAPTER_ONE.within})`,
  });
  return [
    near('wins floor 5', percent(entryAt(tally.floors, 4).won, tally.runs), CHAPTER_ONE.fifthFloor),
    near('clears', clearsOf(tally), CHAPTER_ONE.clears),
  ];
}

function curve(evidence: Evidence): Finding[] {
  return evidence.of('standard').map(({ chapter, tally }) => {
    const before = evidence.at('standard', chapter - 1);
    const max = Math.min(CURVE.max, before ? clearsOf(before) + CURVE.easierByMax : 100);
    const clears = clearsOf(tally);
    return {
      holds: clears >= CURVE.min && clears <= max,
      text: `chapter ${chapter}: standard clears ${shown(clears)}% (${CURVE.min} to ${shown(max)})`,
    };
  });
}

function skill(evidence: Evidence): Finding[] {
  const random = evidence.of('random').map(({ chapter, tally }) => ({
    holds: clearsOf(tally) < SKILL.randomUnder,
    text: `chapter ${chapter}: random clears ${shown(clearsOf(tally))}% (under ${SKILL.randomUnder})`,
  }));
  const expert = evidence.of('expert').flatMap(({ chapter, tally }) => {
    const standard = evidence.at('standard', chapter);
    if (!standard) return [];
    const lead = clearsOf(tally) - clearsOf(standard);
    const text = `chapter ${chapter}: expert leads standard by ${shown(lead)} points (${SKILL.expertLead} or more)`;
    return { holds: lead >= SKILL.expertLead, text };
  });
  return [...random, ...expert];
}

function gridMatters(evidence: Evidence): Finding[] {
  const cases = evidence.overall('standard');
  if (!cases || evidence.of('expert').length === 0) return [];
  const rivals = [
    ['first-fit', cases.overFirstFit],
    ['random', cases.overRandom],
  ] as const;
  return rivals.map(([rival, leads]) => {
    const lead = medianOf(leads) ?? 0;
    const text = `in the median case expert's packing leads ${rival} by ${lead} points (${GRID_LEAD} or more)`;
    return { holds: lead >= GRID_LEAD, text };
  });
}

/** One finding a chapter, for its worst floor. */
function worstFloors(
  evidence: Evidence,
  measure: (
    tally: Tally['floors'][number],
    floor: number,
  ) => { percent: number; text: string } | null,
  max: number,
): Finding[] {
  return evidence.of('standard').flatMap(({ chapter, tally }) => {
    const [worst] = tally.floors
      .flatMap((floor, index) => {
        const measured =
          floor.reached > 0 ? measure(floor, globalFloorOf(chapter, index + 1)) : null;
        return measured ? { ...measured, localFloor: index + 1 } : [];
      })
      .sort((a, b) => b.percent - a.percent);
    if (!worst) return [];
    const text = `chapter ${chapter}, at worst on floor ${worst.localFloor}: ${worst.text} (${max} at most)`;
    return { holds: worst.percent <= max, text };
  });
}

function economy(evidence: Evidence): Finding[] {
  const measure = (
    { reserve, reached }: Tally['floors'][number],
    floor: number,
  ): { percent: number; text: string } => {
    const { low, high } = reserveBandOf(evidence.rules, floor);
    const mean = reserve / reached;
    const outside = Math.max(0, percent(low - mean, low), percent(mean - high, high));
    return { percent: outside, text: `the mean reserve is ${shown(outside)}% outside its band` };
  };
  return worstFloors(evidence, measure, BAND_SLACK);
}

function noCliff(evidence: Evidence): Finding[] {
  const measure = (
    { won, reached }: Tally['floors'][number],
    floor: number,
  ): { percent: number; text: string } | null => {
    if (encounterAt(evidence.rules, floor).some((place) => typeof place !== 'string')) return null;
    const ended = percent(reached - won, reached);
    return { percent: ended, text: `${shown(ended)}% of runs end` };
  };
  return worstFloors(evidence, measure, CLIFF_MAX);
}

function noDominantChoice(evidence: Evidence): Finding[] {
  const expert = evidence.overall('expert');
  const unmerging = evidence.overall('unmerging');
  if (!expert || !unmerging) return [];
  const [[favourite, times] = ['nothing', 0]] = Object.entries(expert.boughtInClears).sort(
    ([a, timesA], [b, timesB]) => timesB - timesA || (a < b ? -1 : 1),
  );
  const share = percent(times, expert.clears);
  const absent = [
    ...evidence.rules.items.map(({ id }) => id).filter((id) => !expert.heldInClears[id]),
    ...POSITIONS.filter((id) => !expert.positionsInClears[id]),
  ];
  return [
    {
      holds: share <= DOMINANCE_MAX,
      text: `the most bought item, ${favourite}, is in ${shown(share)}% of expert's clears (${DOMINANCE_MAX} at most)`,
    },
    {
      holds: absent.length === 0,
      text: `items and positions in none of them: ${absent.join(', ') || 'none'}`,
    },
    {
      holds: clearsOf(expert) > clearsOf(unmerging),
      text: `expert clears ${shown(clearsOf(expert))}% with merging, and ${shown(clearsOf(unmerging))}% without`,
    },
  ];
}

const GATES = {
  'Chapter I': chapterOne,
  Curve: curve,
  Skill: skill,
  'The grid matters': gridMatters,
  Economy: economy,
  'No dominant choice': noDominantChoice,
  'No cliff': noCliff,
  'Same luck': sameLuck,
  'No sell-off': noSellOff,
  'Score is skill': scoreIsSkill,
  'Races are skill': racesAreSkill,
};

/** Judges each gate, as far as the runs that were played can. */
export function judgeGates(rules: Ruleset, studies: readonly Study[]): GateResult[] {
  const evidence = new Evidence(rules, studies);
  return Object.entries(GATES).map(([gate, findingsOf]) =>
    gateResultOf(gate, findingsOf(evidence)),
  );
}
