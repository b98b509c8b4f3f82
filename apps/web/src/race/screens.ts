import dynamic from 'next/dynamic';
import { lazy } from 'react';
import { inTime } from '@/api/waits';

/*
 * A race's page is within its budget of script only if it fetches one screen at a time. They are
 * not `next/dynamic`, whose chunks are its own, so that no `import()` can fetch them early.
 */

const loadRaceScreen = (): Promise<typeof import('./play/race-screen')> =>
  inTime(import('./play/race-screen'));
const loadResults = (): Promise<typeof import('./results/results')> =>
  inTime(import('./results/results'));

export const Lobby = lazy(async () => ({ default: (await inTime(import('./lobby/lobby'))).Lobby }));
export const Spectator = lazy(async () => ({
  default: (await inTime(import('./spectator'))).Spectator,
}));
export const RaceScreen = lazy(async () => ({ default: (await loadRaceScreen()).RaceScreen }));
export const Results = lazy(async () => ({ default: (await loadResults()).Results }));

/** For a page that arrives with its results. Only `dynamic` puts their styles in the first HTML. */
export const ArrivedResults = dynamic(async () => (await import('./results/results')).Results);

/** For a racer, as the first shop's clock does not wait for a download. */
export function preloadRace(): void {
  void Promise.allSettled([loadRaceScreen(), loadResults()]);
}
