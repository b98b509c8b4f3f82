import { useRouter } from 'next/navigation';
import { useState } from 'react';
import { useSession } from '@/api/session';
import type { RankedOrder } from '@/play/launch';
import type { Say } from '@/ui/toast';
import { useRefusalText } from './use-hub';

export interface Departure {
  /** Starts a run, or with no order takes up the open one, and goes to it. */
  readonly depart: (order?: RankedOrder) => void;
  readonly departing: boolean;
}

/** The hub stays on the screen until the run is ready to show, so nothing comes between them. */
export function useDeparture(say: Say): Departure {
  const router = useRouter();
  const refusalText = useRefusalText();
  const { ensurePlayer } = useSession();
  const [departing, setDeparting] = useState(false);

  async function depart(order?: RankedOrder): Promise<void> {
    setDeparting(true);
    try {
      const { resumeRanked, startRanked } = await import('@/play/launch');
      await (order ? startRanked(order, ensurePlayer) : resumeRanked());
      router.push('/play');
    } catch (cause) {
      say(refusalText(cause));
      setDeparting(false);
    }
  }

  return { departing, depart: (order) => void (departing || depart(order)) };
}
