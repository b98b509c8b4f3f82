import { useCallback, useEffect, useEffectEvent, useState } from 'react';
import type { InputOf, JobKind, OutputOf, Subject } from './jobs';
import { resultsOf, work } from './results';

export type ReviewStatus = 'idle' | 'working' | 'done' | 'failed';

interface Progress<Output> {
  readonly status: ReviewStatus;
  /** Those that are ready, from the first on. */
  readonly outputs: readonly Output[];
  readonly retry: () => void;
}

/** Works through the inputs in the review's thread, one at a time, for as long as they are wanted. */
export function useJobs<Kind extends JobKind>(
  kind: Kind,
  inputs: readonly InputOf<Kind>[] | null,
): Progress<OutputOf<Kind>> {
  const [, setFinished] = useState(0);
  const [failed, setFailed] = useState<Subject | null>(null);
  const outputs = resultsOf(kind, inputs ?? []);
  const next = inputs?.[outputs.length];
  const { state, mustWinKey }: Partial<Subject> = next ?? {};
  const hasFailed = failed !== null && failed.state === state;

  const begin = useEffectEvent((signal: AbortSignal) => {
    if (!next || hasFailed) return;
    work(kind, next, signal).then(
      () => setFinished((count) => count + 1),
      () => signal.aborted || setFailed(next),
    );
  });
  useEffect(() => {
    const wanted = new AbortController();
    begin(wanted.signal);
    return () => wanted.abort();
  }, [kind, state, mustWinKey, hasFailed]);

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
  subject: InputOf<Kind> | null,
): JobResult<OutputOf<Kind>> {
  const inputs = subject?.state.phase === 'shop' ? [subject] : null;
  const { status, outputs, retry } = useJobs(kind, inputs);
  return { status, value: outputs[0] ?? null, retry };
}
