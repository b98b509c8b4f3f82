import dynamic from 'next/dynamic';
import { inTime } from '@/api/waits';
import { Loading } from '@/ui/notice';

/* A race's page is within its budget of script only if it fetches one screen at a time. */

export const Lobby = dynamic(async () => (await inTime(import('./lobby/lobby'))).Lobby, {
  ssr: false,
  loading: () => <Loading />,
});

export const RaceScreen = dynamic(
  async () => (await inTime(import('./play/race-screen'))).RaceScreen,
  {
    ssr: false,
    loading: () => <Loading />,
  },
);

export const Results = dynamic(async () => (await inTime(import('./results/results'))).Results, {
  ssr: false,
  loading: () => <Loading />,
});

/** For a racer, as the first shop's clock does not wait for a download. */
export function preloadRace(): void {
  void Promise.allSettled([import('./play/race-screen'), import('./results/results')]);
}
