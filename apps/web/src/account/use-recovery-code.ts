import { useState } from 'react';
import { ApiError } from '@/api/request';
import { usePlayerStored } from '@/storage/use-player-stored';

export interface RecoveryCodes {
  /** The code to show. */
  readonly code: string | undefined;
  /** A code was asked for and never put away: the page was closed before it came, or on it. */
  readonly missed: boolean;
  /** Shows the code that the request gives. */
  readonly ask: (request: () => Promise<string>) => Promise<void>;
  readonly putAway: () => void;
}

export function useRecoveryCode(): RecoveryCodes {
  const [code, setCode] = useState<string>();
  const [asking, setAsking] = useState(false);
  const [owed, setOwed] = usePlayerStored('recovery-code-owed');

  async function ask(request: () => Promise<string>): Promise<void> {
    setAsking(true);
    setOwed('yes');
    try {
      setCode(await request());
    } catch (cause) {
      if (!ApiError.from(cause).transient) setOwed(owed);
      throw cause;
    } finally {
      setAsking(false);
    }
  }

  function putAway(): void {
    setCode(undefined);
    setOwed(null);
  }

  return { code, missed: Boolean(owed) && !asking, ask, putAway };
}
