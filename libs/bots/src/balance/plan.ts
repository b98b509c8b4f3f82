import type { Ruleset } from '@chaosforge/engine';
import type { Careers } from '../career/career.js';
import type { SimulatedPolicy, PolicyName } from '../policies/index.js';
import type { Batch } from './batch.js';

/** The sizes at which the gates are set. */
const SEEDS = { chapterOne: 10_000, chapter: 4_000, expert: 200, careers: 100, wholeCareers: 2 };

export interface BalanceRequest {
  readonly chapter: number;
  readonly policy: PolicyName;
  readonly firstSeed: number;
  /** With none, each batch is as large as its gates ask. */
  readonly seeds?: number;
}

function batchOf(
  { firstSeed, seeds }: BalanceRequest,
  policy: SimulatedPolicy,
  chapter: number,
): Batch {
  let full = policy === 'standard' && chapter === 1 ? SEEDS.chapterOne : SEEDS.chapter;
  if (policy === 'expert' || policy === 'unmerging') full = SEEDS.expert;
  return { policy, chapter, firstSeed, seeds: seeds ?? full, gridSeeds: 0 };
}

/** One bot on one chapter. The gate for `expert` compares it with `standard`. */
export function planOne(request: BalanceRequest, gated: boolean): Batch[] {
  const policies: SimulatedPolicy[] =
    gated && request.policy === 'expert' ? ['expert', 'standard'] : [request.policy];
  return policies.map((policy) => batchOf(request, policy, request.chapter));
}

/** All that every gate needs. Here `seeds` is a cap, so that the slow bots never get more. */
export function planAll(rules: Ruleset, request: BalanceRequest): Batch[] {
  const policies: SimulatedPolicy[] = ['standard', 'random', 'expert', 'unmerging'];
  return rules.chapters.flatMap(({ chapter }) =>
    policies.map((policy) => {
      const full = batchOf({ ...request, seeds: undefined }, policy, chapter);
      const seeds = Math.min(full.seeds, request.seeds ?? full.seeds);
      return {
        ...full,
        seeds,
        gridSeeds: policy === 'standard' ? Math.min(seeds, SEEDS.expert) : 0,
      };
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
