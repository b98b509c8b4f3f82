import { availableParallelism } from 'node:os';
import { comparePolicies, parsePolicySpec, type Comparison } from '@chaosforge/bots';
import { entryAt, QUICK_RACE, raceTermsFault, type Ruleset } from '@chaosforge/engine';
import { Failure } from '../exit.js';
import { requireChapter, rulesetNumbered } from '../play-options.js';
import type { Terminal } from '../terminal.js';

interface Options {
  readonly ruleset?: number;
  readonly chapter: number;
  readonly seeds: number;
  readonly firstSeed: number;
  readonly race?: true;
  readonly floors?: number;
  readonly threads?: number;
  readonly timeout?: number;
}

type Names = readonly [string, string];

export async function run(options: Options, terminal: Terminal, operands: string[]): Promise<void> {
  const { chapter, seeds, firstSeed, timeout, threads = availableParallelism() } = options;
  const policies: Names = [
    parsePolicySpec(entryAt(operands, 0)),
    parsePolicySpec(entryAt(operands, 1)),
  ];
  const rules = rulesetNumbered(options.ruleset);
  requireChapter(rules, chapter);
  const raceFloors = raceFloorsOf(rules, options);

  const comparison = await comparePolicies({
    ...{ rules, chapter, raceFloors, policies, firstSeed, seeds, threads },
    timeoutSeconds: timeout,
    onProgress: terminal.progressBar(),
  });
  const contest = raceFloors ? `in races of ${raceFloors} floors` : 'by score';
  terminal.print(comparison, [
    `${policies[0]} against ${policies[1]}, in chapter ${chapter}, ${contest}`,
    ...linesOf(comparison, policies),
  ]);
}

function raceFloorsOf(rules: Ruleset, { race, chapter, floors }: Options): number | undefined {
  if (!race) {
    if (floors !== undefined) throw new Failure('--floors needs --race.');
    return undefined;
  }
  const terms = { ...QUICK_RACE.terms, chapter, ...(floors !== undefined && { floors }) };
  const fault = raceTermsFault(rules, terms);
  if (fault) throw new Failure(fault);
  return terms.floors;
}

function linesOf(comparison: Comparison, policies: Names): string[] {
  const { wins, losses, ties, interval, lostSeeds } = comparison;
  const lead = percent((wins - losses) / (wins + losses + ties));
  const more = losses > lostSeeds.length ? ' and more' : '';
  return [
    `Wins: ${wins}. Losses: ${losses}. Ties: ${ties}.`,
    ...(losses > 0 ? [`Seeds lost: ${lostSeeds.join(', ')}${more}.`] : []),
    `Lead: ${lead} of the seeds, and with 95% confidence from ${interval.map(percent).join(' to ')}.`,
    verdictOf(comparison, policies),
  ];
}

function verdictOf({ wins, losses, noise }: Comparison, policies: Names): string {
  if (wins + losses === 0) return 'No difference showed: they tied on every seed.';
  if (noise) return 'The difference is noise. Four times the seeds would halve the interval.';
  return `${policies[wins > losses ? 0 : 1]} is better.`;
}

function percent(share: number): string {
  return `${share > 0 ? '+' : ''}${(share * 100).toFixed(1)}%`;
}
