import type {
  BalanceReport,
  EconomyReport,
  GateResult,
  HubReport,
  StudyReport,
} from '@chaosforge/bots';
import { table } from '../table.js';

const percent = (rate: number): number => Math.round(rate * 100);
const listed = (entries: readonly string[]): string => entries.join(', ') || 'none';

export function economyLines(report: EconomyReport): string[] {
  const { profile, period, chiefFailure, stagesCleared, stagesTotal, growth, inflation } = report;
  const late = report.bottlenecks.map(
    ({ stage, by, reachedIn }) =>
      `${stage} (due by ${period} ${by}, reached ${reachedIn === null ? 'never' : `on ${reachedIn}`})`,
  );
  return [
    `The ${profile} profile, whose chief failure is a ${chiefFailure}: ${stagesCleared} of ${stagesTotal} stages cleared`,
    `  bottlenecks: ${listed(late)}`,
    `  cliffs: ${listed(report.cliffs.map(({ stage, ratio }) => `${stage} (${ratio.toFixed(1)} times the one before)`))}`,
    `  dead stretches: ${listed(report.deadStretches.map(({ from, to }) => `${period} ${from} to ${to}`))}`,
    `  inflation: ${percent(inflation)} points, as income grows ${percent(growth.income)}% and cost ${percent(growth.cost)}%`,
  ];
}

export function gateLines(gates: readonly GateResult[]): string[] {
  return gates.flatMap(({ gate, status, findings }) => [
    `${gate}: ${status}`,
    ...findings.map(({ holds, text }) => `  ${holds ? 'ok  ' : 'FAIL'} ${text}`),
  ]);
}

function studyLines(study: StudyReport): string[] {
  const { chapter, policy, seeds, firstSeed, clearRate, survivalByFloor, economy } = study;
  const floors = study.floors.map((floor, index) => ({
    floor: floor.floor,
    'won %': percent(survivalByFloor[index] ?? 0),
    reserve: Math.round(floor.meanReserve),
    band: `${Math.round(floor.band.low)}-${Math.round(floor.band.high)}`,
    'full %': percent(floor.satchelFill),
    seconds: Math.round(floor.battleSeconds),
    'damage/s': Math.round(floor.damagePerSecond),
  }));
  const tiers = study.tiers.map(({ tier, damagePerSecond, secondsToKill }) => ({
    tier,
    'damage/s': Math.round(damagePerSecond),
    'seconds to kill': Math.round(secondsToKill),
  }));
  const rarities = Object.entries(study.rarities).map(
    ([rarity, share]) => `${rarity} ${percent(share)}%`,
  );
  return [
    `Chapter ${chapter}: ${policy} clears ${(clearRate * 100).toFixed(1)}% of ${seeds} seeds from ${firstSeed}`,
    '',
    ...table(floors),
    '',
    ...table(tiers),
    '',
    `Power spikes: ${listed(study.powerSpikes.map(({ floor, ratio }) => `floor ${floor} (${ratio.toFixed(1)} times)`))}`,
    `Rarities packed at the end: ${listed(rarities)}`,
    ...(economy ? economyLines(economy) : []),
  ];
}

function clearRateLines(studies: readonly StudyReport[]): string[] {
  const rows = new Map<number, Record<string, number>>();
  for (const { chapter, policy, clearRate } of studies.toSorted((a, b) => a.chapter - b.chapter)) {
    rows.set(chapter, { chapter, ...rows.get(chapter), [`${policy} %`]: percent(clearRate) });
  }
  return ['Clear rates', ...table([...rows.values()]), ''];
}

export function reportLines(report: BalanceReport): string[] {
  const { others, gates } = report;
  return [
    ...studyLines(report),
    '',
    ...(others.length > 0 ? clearRateLines([report, ...others]) : []),
    ...gateLines(gates),
  ];
}

export function hubLines(report: HubReport): string[] {
  const { campaign, depths, days, meanLastLevel, gates } = report;
  const rows = [...campaign, { ...depths, chapter: 'Depths' }].map((trials) => ({
    chapter: trials.chapter,
    trials: trials.trials,
    'cleared %': percent(trials.clearRate),
    level: Math.round(trials.meanLevel),
    squad: Math.round(trials.meanSquad),
  }));
  return [
    ...table(rows),
    '',
    `Level after ${days} days: ${Math.round(meanLastLevel)}`,
    ...economyLines(report),
    '',
    ...gateLines(gates),
  ];
}
