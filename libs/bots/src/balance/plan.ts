import type { Ruleset } from '@chaosforge/engine';
import type { Careers } from '../career/career.js';
import type { SimulatedPolicy, PolicyName } from '../policies/index.js';
import type { Batch } from './batch.js';

/** The sizes at which the gates are set. */
const SEEDS = { chapterOne: 10_000, grid: 200, races: 200, careers: 100, wholeCareers: 2 };
const SEEDS_PER_CHAPTER: Record<SimulatedPolicy, number> = {
  standard: 4_000,
  random: 4_000,
  expert: 200,
  unmerging: 200,
  thrifty: 200,
};

/** The bots that a gate compares with each one, in one chapter. */
const RIVALS: Record<PolicyName, readonly PolicyName[]> = {
  random: [],
  standard: ['expert', 'thrifty'],
  expert: ['standard'],
  thrifty: ['standard'],
};

export interface BalanceRequest {
  readonly chapter: number;
  readonly policy: PolicyName;
  readonly firstSeed: number;
  /** With none, each batch is as large as its gates ask. */
  readonly seeds?: number;
}

function fullSizeOf(policy: SimulatedPolicy, chapter: number): number {
  return policy === 'standard' && chapter === 1 ? SEEDS.chapterOne : SEEDS_PER_CHAPTER[policy];
}

function batchOf(request: BalanceRequest, policy: SimulatedPolicy, chapter: number): Batch {
  const { firstSeed, seeds = fullSizeOf(policy, chapter) } = request;
  return { policy, chapter, firstSeed, seeds, gridSeeds: 0 };
}

/** Here `seeds` is a cap, so that the slow bots never get more than their gates ask. */
function cappedBatchOf(request: BalanceRequest, policy: SimulatedPolicy, chapter: number): Batch {
  const seeds = Math.min(fullSizeOf(policy, chapter), request.seeds ?? Infinity);
  return batchOf({ ...request, seeds }, policy, chapter);
}

function withRaces(batch: Batch): Batch {
  if (batch.policy !== 'expert') return batch;
  return { ...batch, raceSeeds: Math.min(batch.seeds, SEEDS.races) };
}

/** One bot on one chapter, and under `gated` the bots that its gates compare it with. */
export function planOne(request: BalanceRequest, gated: boolean): Batch[] {
  const { policy, chapter } = request;
  const batch = batchOf(request, policy, chapter);
  if (!gated) return [batch];
  const rivals = RIVALS[policy].map((rival) => cappedBatchOf(request, rival, chapter));
  return [batch, ...rivals].map(withRaces);
}

/** All that every gate needs. */
export function planAll(rules: Ruleset, request: BalanceRequest): Batch[] {
  const policies = Object.keys(SEEDS_PER_CHAPTER) as SimulatedPolicy[];
  return rules.chapters.flatMap(({ chapter }) =>
    policies.map((policy) => {
      const batch = withRaces(cappedBatchOf(request, policy, chapter));
      return { ...batch, gridSeeds: policy === 'standard' ? Math.min(batch.seeds, SEEDS.grid) : 0 };
    }),
  );
}

/** The hub profile's careers, and the Arena runs that show what merit a clear is worth. */
export function planHub(
  rules: Ruleset,
  request: BalanceRequest,
  days: number,
): { careers: Careers; arena: Batch[] } {
  const { firstSeed, seeds = SEEDS.careers } = request;
  return {
    careers: { firstSeed, seeds, days, wholeSeeds: SEEDS.wholeCareers },
    arena: rules.chapters.map(({ chapter }) => batchOf({ ...request, seeds }, 'standard', chapter)),
  };
}
