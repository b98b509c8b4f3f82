import { useMessages } from 'next-intl';
import { useRouter } from 'next/navigation';
import { useEffect } from 'react';

const RETRY_MS = 5_000;

/**
 * Whether the page has the messages that playing needs. It is sent them only for a reader with a
 * seat, so it is asked for again when they are wanted.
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
