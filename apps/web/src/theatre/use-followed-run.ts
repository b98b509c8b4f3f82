import { backoffMs } from '@chaosforge/client';
import { FollowRun, type RunDetailsFragment } from '@chaosforge/client/theatre';
import { useEffect, useState } from 'react';
import { subscribe } from '../api/subscribe';

function followRun(id: string, show: (run: RunDetailsFragment | null) => void): () => void {
  let tries = 0;
  let cancel = (): void => undefined;

  function retry(): void {
    cancel();
    const timer = setTimeout(listen, backoffMs(tries++));
    cancel = () => clearTimeout(timer);
  }

  function listen(): void {
    cancel = subscribe(
      FollowRun,
      { id },
      {
        next({ runUpdated }) {
          tries = 0;
          show(runUpdated);
        },
        error({ code, transient }) {
          if (code === 'NOT_FOUND') show(null);
          else if (transient) retry();
        },
        // The server ends it when the run is gone, and gives that as the reason at the next try.
        ended: retry,
      },
    );
  }

  listen();
  return () => cancel();
}

/** The run as the server has it at present, or null once it has been deleted. */
export function useFollowedRun(first: RunDetailsFragment): RunDetailsFragment | null {
  const [run, setRun] = useState<RunDetailsFragment | null>(first);
  useEffect(() => followRun(first.id, setRun), [first.id]);
  return run;
}
