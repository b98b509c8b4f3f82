import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import { sumOf } from '@chaosforge/engine';
import type { Batch, Study } from './batch.js';
import { addTally, emptyTally } from './tally.js';
import type { Tally } from './tally.js';

/** Slices of about half a second keep every thread busy to the end. */
const SEEDS_PER_SLICE = { random: 60, standard: 20, expert: 2, unmerging: 2 };

function* slicesOf(studies: readonly Study[]): Generator<[Study, Batch], void> {
  for (const study of studies) {
    const { policy, firstSeed, seeds, gridSeeds } = study.batch;
    for (let done = 0; done < seeds; done += SEEDS_PER_SLICE[policy]) {
      const slice = {
        firstSeed: firstSeed + done,
        seeds: Math.min(SEEDS_PER_SLICE[policy], seeds - done),
        gridSeeds: Math.max(0, gridSeeds - done),
      };
      yield [study, { ...study.batch, ...slice }];
    }
  }
}

export interface PoolOptions {
  readonly threads: number;
  /** Told the share of the work that is done, from 0 to 1. */
  readonly onProgress?: (share: number) => void;
}

/** Plays batches under the current ruleset. The result does not depend on the threads. */
export async function playBatches(
  batches: readonly Batch[],
  { threads, onProgress }: PoolOptions,
): Promise<Study[]> {
  const studies = batches.map((batch) => ({ batch, tally: emptyTally() }));
  const workOf = ({ policy, seeds }: Batch): number => seeds / SEEDS_PER_SLICE[policy];
  const work = sumOf(batches, workOf);
  const slices = slicesOf(studies);
  let done = 0;

  const drain = async (): Promise<void> => {
    let worker: Worker | undefined;
    try {
      // The threads share one generator. If one of them fails, it ends for all.
      for (const [study, slice] of slices) {
        worker ??= new Worker(new URL('./thread.js', import.meta.url));
        worker.postMessage(slice);
        const [tally] = (await once(worker, 'message')) as [Tally];
        addTally(study.tally, tally);
        onProgress?.((done += workOf(slice)) / work);
      }
    } finally {
      await worker?.terminate();
    }
  };
  await Promise.all(Array.from({ length: threads }, drain));
  return studies;
}
