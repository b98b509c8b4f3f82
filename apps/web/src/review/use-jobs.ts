import type { RunState } from '@chaosforge/engine';
import { useCallback, useEffect, useState } from 'react';
import type { InputOf, JobKind, OutputOf } from './jobs';

export type ReviewStatus = 'idle' | 'working' | 'done' | 'failed';

interface Progress<Output> {
  readonly status: ReviewStatus;
  /** Those that are ready, from the first on. */
  readonly outputs: readonly Output[];
  readonly retry: () => void;
}

/** By the state that each is of, so a run that grows or a move that is undone costs nothing twice. */
const known: { [Kind in JobKind]: WeakMap<RunState, OutputOf<Kind>> } = {
  margins: new WeakMap(),
  defeat: new WeakMap(),
  floor: new WeakMap(),
};

const stateOf = (input: InputOf<JobKind>): RunState => ('state' in input ? input.state : input);

function readyOf<Kind extends JobKind>(
  kind: Kind,
  inputs: readonly InputOf<Kind>[],
): OutputOf<Kind>[] {
  const outputs: OutputOf<Kind>[] = [];
  for (const input of inputs) {
    const output = known[kind].get(stateOf(input));
    if (!output) break;
    outputs.push(output);
  }
  return outputs;
}

async function work<Kind extends JobKind>(
  kind: Kind,
  input: InputOf<Kind>,
  signal: AbortSignal,
): Promise<void> {
  const { queue } = await import('./queue');
  known[kind].set(stateOf(input), await queue.run({ kind, input }, signal));
}

/** Works through the inputs in the review's thread, one at a time, for as long as they are wanted. */
export function useJobs<Kind extends JobKind>(
  kind: Kind,
  inputs: readonly InputOf<Kind>[] | null,
): Progress<OutputOf<Kind>> {
  const [, setFinished] = useState(0);
  const [failed, setFailed] = useState<RunState | null>(null);
  const outputs = readyOf(kind, inputs ?? []);
  const next = inputs?.[outputs.length];
  const hasFailed = next !== undefined && stateOf(next) === failed;

  useEffect(() => {
    if (!next || hasFailed) return;
    const wanted = new AbortController();
    work(kind, next, wanted.signal).then(
      () => setFinished((count) => count + 1),
      () => wanted.signal.aborted || setFailed(stateOf(next)),
    );
    return () => wanted.abort();
  }, [kind, next, hasFailed]);

  const retry = useCallback(() => setFailed(null), []);
  const status = !inputs ? 'idle' : hasFailed ? 'failed' : next ? 'working' : 'done';
  return { status, outputs, retry };
}

export interface JobResult<Value> {
  readonly status: ReviewStatus;
  readonly value: Value | null;
  readonly retry: () => void;
}

/** One job about a run's coming fight. It is idle unless the run is in a shop. */
export function useShopJob<Kind extends 'margins' | 'defeat'>(
  kind: Kind,
  state: InputOf<Kind> | null,
): JobResult<OutputOf<Kind>> {
  const { status, outputs, retry } = useJobs(kind, state?.phase === 'shop' ? [state] : null);
  return { status, value: outputs[0] ?? null, retry };
}
