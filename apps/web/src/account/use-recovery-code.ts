import { ApiError } from '@chaosforge/client/errors';
import { useState } from 'react';
import { usePlayerStored } from '@/storage/use-player-stored';

export interface RecoveryCodes {
  /** The code to show. */
  readonly code: string | undefined;
  /** A code was requested, but the page was closed before the player confirmed keeping it. */
  readonly missed: boolean;
  /** Shows the code that the request gives. */
  readonly show: (request: () => Promise<string>) => Promise<void>;
  readonly dismiss: () => void;
}

export function useRecoveryCode(): RecoveryCodes {
  const [code, setCode] = useState<string>();
  const [loading, setLoading] = useState(false);
  const [unseen, setUnseen] = usePlayerStored('recovery-code-owed');

  async function show(request: () => Promise<string>): Promise<void> {
    setLoading(true);
    setUnseen('yes');
    try {
      setCode(await request());
    } catch (cause) {
      if (!ApiError.from(cause).transient) setUnseen(unseen);
      throw cause;
    } finally {
      setLoading(false);
    }
  }

  function dismiss(): void {
    setCode(undefined);
    setUnseen(null);
  }

  return { code, missed: Boolean(unseen) && !loading, show, dismiss };
}
