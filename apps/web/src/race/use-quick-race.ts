import { QuickRace } from '@chaosforge/client/races';
import { useRouter } from 'next/navigation';
import { request } from '@/api/request';
import { raceHref } from './race-href';

/** Takes a seat in a quick race, and opens its page. */
export function useQuickRace(): () => Promise<void> {
  const router = useRouter();
  return async () => router.push(raceHref((await request(QuickRace)).quickRace));
}
