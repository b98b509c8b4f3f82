import { useMessages } from 'next-intl';
import { useRouter } from 'next/navigation';
import { useEffect } from 'react';

const RETRY_MS = 5_000;

/**
 * Whether the page has the messages that playing needs. A page that was opened on a broadcast or a
 * podium lacks them, and is asked for again when its reader takes a seat in the next race.
 */
export function useRacerMessages(wanted = false): boolean {
  const router = useRouter();
  const present = 'racePlay' in useMessages();
  useEffect(() => {
    if (present || !wanted) return;
    router.refresh();
    const timer = setInterval(() => router.refresh(), RETRY_MS);
    return () => clearInterval(timer);
  }, [present, wanted, router]);
  return present;
}
