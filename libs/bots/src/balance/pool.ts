import { entryAt, sumOf, type Ruleset } from '@chaosforge/engine';
import { emptyCareerTally, type CareerTally, type Careers } from '../career/career.js';
import type { LoadOptions } from '../outside/spec.js';
import { isSimulatedPolicy } from '../policies/index.js';
import { inThreads } from '../threads.js';
import type { Batch, Study } from './batch.js';
import { addInto, emptyTally } from './tally.js';

/** Slices of about half a second keep every thread busy to the end. */
const SEEDS_PER_SLICE = { random: 60, standard: 20, expert: 2, unmerging: 2, thrifty: 2 };
const SEEDS_PER_OUTSIDE_SLICE = 2;

/** A thread keeps only sums. Without limits, V8 lets garbage pile up the longer it runs. */
const HEAP = { maxYoungGenerationSizeMb: 12, maxOldGenerationSizeMb: 256 };

export type Job = Batch | Careers;

export interface ThreadData extends LoadOptions {
  readonly ruleset: number;
}

/** A job, and the sums that its results are added to. */
type Task = readonly [job: Job, sums: object];

function sliceSizeOf(job: Job): number {
  if (!('policy' in job)) return 1;
  return isSimulatedPolicy(job.policy) ? SEEDS_PER_SLICE[job.policy] : SEEDS_PER_OUTSIDE_SLICE;
}

type Slice = Job & { readonly task: number };

function* slicesOf(tasks: readonly Task[]): Generator<Slice, void> {
  for (const [task, [job]] of tasks.entries()) {
    const size = sliceSizeOf(job);
    for (let done = 0; done < job.seeds; done += size) {
      const seeds = Math.min(size, job.seeds - done);
      const range = { task, firstSeed: job.firstSeed + done, seeds };
      yield 'policy' in job
        ? {
            ...job,
            ...range,
            gridSeeds: job.gridSeeds - done,
            raceSeeds: (job.raceSeeds ?? 0) - done,
          }
        : { ...job, ...range, wholeSeeds: job.wholeSeeds - done };
    }
  }
}

export interface PoolOptions extends LoadOptions {
  /** Each thread finds the ruleset by its id, so it must be one that the game lists. */
  readonly rules: Ruleset;
  readonly threads: number;
  /** Told the share of the work that is done, from 0 to 1. */
  readonly onProgress?: (share: number) => void;
}

/** The sums do not depend on the threads. */
async function perform(
  tasks: readonly Task[],
  { rules, threads, onProgress, timeoutSeconds }: PoolOptions,
): Promise<void> {
  const workOf = (job: Job): number => job.seeds / sliceSizeOf(job);
  const work = sumOf(tasks, ([job]) => workOf(job));
  const runsOutsideCode = tasks.some(([job]) => 'policy' in job && !isSimulatedPolicy(job.policy));
  let done = 0;
  await inThreads({
    script: new URL('./thread.js', import.meta.url),
    workerData: { ruleset: rules.id, timeoutSeconds } satisfies ThreadData,
    resourceLimits: runsOutsideCode ? undefined : HEAP,
    threads,
    jobs: slicesOf(tasks),
    onResult(more: object, slice) {
      const [, sums] = entryAt(tasks, slice.task);
      addInto(sums, more);
      onProgress?.((done += workOf(slice)) / work);
    },
  });
}

export async function playBatches(
  batches: readonly Batch[],
  options: PoolOptions,
): Promise<Study[]> {
  const studies = batches.map((batch) => ({ batch, tally: emptyTally() }));
  await perform(
    studies.map(({ batch, tally }) => [batch, tally]),
    options,
  );
  return studies;
}

export async function playAllCareers(careers: Careers, options: PoolOptions): Promise<CareerTally> {
  const tally = emptyCareerTally(options.rules, careers.days);
  await perform([[careers, tally]], options);
  return tally;
}
