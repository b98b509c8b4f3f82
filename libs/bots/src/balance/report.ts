import {
  FLOORS_PER_CHAPTER,
  RARITIES,
  TICKS_PER_SECOND,
  entryAt,
  globalFloorOf,
  sumOf,
} from '@chaosforge/engine';
import type { Rarity, Ruleset } from '@chaosforge/engine';
import type { PolicySpec } from '../outside/spec.js';
import { reserveBandOf, type Band } from './band.js';
import type { Study } from './batch.js';
import { analyseEconomy, type EconomyReport } from './economy.js';
import { judgeGates, type GateResult } from './gates.js';
import { histogramOf, medianOf, ratio } from './tally.js';
import { tierTableOf, type TierRow } from './weapons.js';

/** A rise in damage a second of this much in one floor is a power spike. */
const SPIKE_RATIO = 1.6;

interface FloorReport {
  readonly floor: number;
  /** Of the runs that reached it. */
  readonly lossRate: number;
  readonly meanReserve: number;
  readonly band: Band;
  readonly satchelFill: number;
  readonly battleSeconds: number;
  readonly foeHp: number;
  readonly damagePerSecond: number;
}

interface ItemReport {
  readonly id: string;
  /** The share of runs that end with it in a satchel, and the share of those that clear. */
  readonly pickRate: number;
  readonly winRate: number;
}

/** One bot on one chapter. Rates are fractions. */
export interface StudyReport {
  readonly chapter: number;
  readonly policy: PolicySpec;
  readonly firstSeed: number;
  readonly seeds: number;
  readonly clearRate: number;
  /** The share of all runs that win each floor. */
  readonly survivalByFloor: readonly number[];
  readonly meanMeritOfClears: number;
  readonly medianBattleSeconds: number | null;
  readonly floors: readonly FloorReport[];
  readonly powerSpikes: readonly { floor: number; ratio: number }[];
  readonly items: readonly ItemReport[];
  readonly rarities: Readonly<Record<Rarity, number>>;
  readonly scores: readonly { from: number; runs: number }[];
  readonly tiers: readonly TierRow[];
  readonly economy: EconomyReport | null;
}

/** The study of the requested chapter and policy, with all the others in `others`. */
export interface BalanceReport extends StudyReport {
  readonly ruleset: number;
  readonly gates: readonly GateResult[];
  readonly others: readonly StudyReport[];
}

/** A trial's currency is damage: a floor costs its foes' HP, and pays what is dealt before overtime. */
function trialEconomyOf(rules: Ruleset, floors: readonly FloorReport[]): EconomyReport | null {
  const won = floors.filter(({ foeHp }) => foeHp > 0);
  if (won.length === 0) return null;
  const seconds = rules.battle.overtime.fromTick / TICKS_PER_SECOND;
  const stages = won.map(({ floor, foeHp }) => ({
    name: `floor ${floor}`,
    cost: foeHp,
    by: floor,
  }));
  return analyseEconomy(
    { income: won.map((floor) => floor.damagePerSecond * seconds), stages },
    'trial',
  );
}

function reportStudy(rules: Ruleset, { batch, tally }: Study): StudyReport {
  const { chapter, policy, firstSeed, seeds } = batch;
  const floors = tally.floors.map((sums, index): FloorReport => ({
    floor: index + 1,
    lossRate: ratio(sums.reached - sums.won, sums.reached),
    meanReserve: ratio(sums.reserve, sums.reached),
    band: reserveBandOf(rules, globalFloorOf(chapter, index + 1)),
    satchelFill: ratio(sums.filledCells, sums.cells),
    battleSeconds: ratio(sums.ticks, sums.won) / TICKS_PER_SECOND,
    foeHp: ratio(sums.foeHp, sums.won),
    damagePerSecond: ratio(sums.foeHp * TICKS_PER_SECOND, sums.ticks),
  }));
  const packed = sumOf(RARITIES, (rarity) => tally.rarities[rarity] ?? 0);
  const rarities = RARITIES.map((rarity) => [rarity, ratio(tally.rarities[rarity] ?? 0, packed)]);
  return {
    chapter,
    policy,
    firstSeed,
    seeds,
    clearRate: ratio(tally.clears, tally.runs),
    survivalByFloor: tally.floors.map(({ won }) => ratio(won, tally.runs)),
    meanMeritOfClears: ratio(tally.meritOfClears, tally.clears),
    medianBattleSeconds: medianOf(tally.battleSeconds),
    floors,
    powerSpikes: floors
      .slice(1)
      .map(({ floor, damagePerSecond }, index) => ({
        floor,
        ratio: ratio(damagePerSecond, entryAt(floors, index).damagePerSecond),
      }))
      .filter((rise) => rise.ratio >= SPIKE_RATIO),
    items: rules.items.map(({ id }) => ({
      id,
      pickRate: ratio(tally.held[id] ?? 0, tally.runs),
      winRate: ratio(tally.heldInClears[id] ?? 0, tally.held[id] ?? 0),
    })),
    rarities: Object.fromEntries(rarities) as Record<Rarity, number>,
    scores: histogramOf(tally.scores).map(([from, runs]) => ({ from, runs })),
    tiers: tierTableOf(rules, globalFloorOf(chapter, FLOORS_PER_CHAPTER)),
    economy: trialEconomyOf(rules, floors),
  };
}

export function reportOf(
  rules: Ruleset,
  studies: readonly Study[],
  focus: { chapter: number; policy: PolicySpec },
): BalanceReport {
  const reports = studies.map((study) => reportStudy(rules, study));
  const index = reports.findIndex(
    ({ chapter, policy }) => chapter === focus.chapter && policy === focus.policy,
  );
  return {
    ruleset: rules.id,
    ...entryAt(reports, index),
    gates: judgeGates(rules, studies),
    others: reports.toSpliced(index, 1),
  };
}
