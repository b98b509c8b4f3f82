import { ApiError } from '@chaosforge/client/errors';
import { useState } from 'react';

export interface Task {
  /** Does the work, unless some is already under way. */
  readonly run: (work: () => Promise<unknown>) => void;
  readonly busy: boolean;
  /** Why the last work failed. */
  readonly error: ApiError | undefined;
}

export function useTask(): Task {
  const [busy, setBusy] = useState(false);
  const [error, setError] = useState<ApiError>();
  const run: Task['run'] = (work) => {
    if (busy) return;
    setBusy(true);
    setError(undefined);
    void work()
      .catch((cause: unknown) => setError(ApiError.from(cause)))
      .finally(() => setBusy(false));
  };
  return { run, busy, error };
}
