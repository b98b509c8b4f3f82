import { setTimeout as sleep } from 'node:timers/promises';
import { Worker, parentPort, type ResourceLimits } from 'node:worker_threads';
import { PolicyError } from './outside/policy-error.js';

export interface ThreadOrder<Job, Result> {
  /** A module that calls `serveJobs`. */
  readonly script: URL;
  readonly workerData?: unknown;
  readonly resourceLimits?: ResourceLimits;
  readonly threads: number;
  readonly jobs: Iterable<Job>;
  readonly onResult: (result: Result, job: Job) => void;
}

type Reply<Result> = { readonly result: Result } | { readonly fault: string };

function ask<Result>(worker: Worker, job: unknown): Promise<Result> {
  return new Promise((resolve, reject) => {
    for (const event of ['message', 'error']) worker.removeAllListeners(event);
    const onExit = (status: number): void =>
      reject(new PolicyError(`A policy ended its thread with status ${status}.`));
    worker.once('exit', onExit).on('error', reject);
    worker.once('message', (reply: Reply<Result>) => {
      worker.off('exit', onExit);
      if ('fault' in reply) reject(new PolicyError(reply.fault));
      else resolve(reply.result);
    });
    worker.postMessage(job);
  });
}

/** Hands each job to the next free thread. The first failure ends them all. */
export async function inThreads<Job, Result>(order: ThreadOrder<Job, Result>): Promise<void> {
  const { script, workerData, resourceLimits, threads, onResult } = order;
  const jobs = order.jobs[Symbol.iterator]();
  const workers: Worker[] = [];
  const drain = async (): Promise<void> => {
    let worker: Worker | undefined;
    for (let job = jobs.next(); !job.done; job = jobs.next()) {
      if (!worker) workers.push((worker = new Worker(script, { workerData, resourceLimits })));
      onResult(await ask<Result>(worker, job.value), job.value);
    }
  };
  try {
    await Promise.all(Array.from({ length: threads }, drain));
  } finally {
    await Promise.all(workers.map((worker) => worker.terminate()));
  }
}

async function replyTo(work: () => unknown): Promise<Reply<unknown>> {
  try {
    return { result: await work() };
  } catch (error) {
    if (error instanceof PolicyError) return { fault: error.message };
    throw error;
  } finally {
    // The thread may be ended on its reply, and what a policy has logged would be lost.
    while (process.stderr.writableLength > 0) await sleep(1);
  }
}

/** The other end of `inThreads`. */
export function serveJobs(perform: (job: never) => unknown): void {
  parentPort?.on('message', (job: unknown) => {
    void replyTo(() => perform(job as never)).then((reply) => parentPort?.postMessage(reply));
  });
}
