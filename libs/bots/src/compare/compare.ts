import type { LoadOptions, PolicySpec } from '../outside/spec.js';
import { inThreads } from '../threads.js';
import type { DuelTerms } from './duel.js';
import { isNoise, leadIntervalOf, type Interval, type Outcomes } from './interval.js';

const LOST_SEEDS_MAX = 5;

export interface CompareOrder extends DuelTerms, LoadOptions {
  readonly policies: readonly [PolicySpec, PolicySpec];
  readonly firstSeed: number;
  readonly seeds: number;
  readonly threads: number;
  /** Told the share of the work that is done, from 0 to 1. */
  readonly onProgress?: (share: number) => void;
}

export interface Comparison extends Outcomes {
  readonly interval: Interval;
  /** Whether policies of equal strength could well have given these outcomes. */
  readonly noise: boolean;
  /** The first few seeds that the first policy lost, for its author to look at. */
  readonly lostSeeds: readonly number[];
}

/** A thread finds the ruleset by its id, so it must be one that the game lists. */
export type ThreadData = Omit<DuelTerms, 'rules'> &
  Pick<CompareOrder, 'policies' | 'timeoutSeconds'> & { readonly ruleset: number };

function* seedsFrom(first: number, count: number): Generator<number> {
  for (let index = 0; index < count; index += 1) yield first + index;
}

/** The answer does not depend on the threads. */
export async function comparePolicies(order: CompareOrder): Promise<Comparison> {
  const { rules, firstSeed, seeds, threads, onProgress, ...terms } = order;
  const outcomes = { wins: 0, losses: 0, ties: 0 };
  let lostSeeds: number[] = [];
  let played = 0;
  await inThreads<number, keyof Outcomes>({
    script: new URL('./thread.js', import.meta.url),
    workerData: { ...terms, ruleset: rules.id } satisfies ThreadData,
    threads,
    jobs: seedsFrom(firstSeed, seeds),
    onResult(outcome, seed) {
      outcomes[outcome] += 1;
      if (outcome === 'losses') {
        lostSeeds = [...lostSeeds, seed].sort((a, b) => a - b).slice(0, LOST_SEEDS_MAX);
      }
      onProgress?.(++played / seeds);
    },
  });
  const interval = leadIntervalOf(outcomes);
  return { ...outcomes, interval, noise: isNoise(interval), lostSeeds };
}
