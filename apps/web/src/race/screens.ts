import dynamic from 'next/dynamic';
import { lazyPart } from '@/ui/lazy-part';

/*
 * A race's page is within its budget of script only if it fetches one screen at a time. They are
 * not `next/dynamic`, whose chunks are its own, so that no `import()` can fetch them early.
 */

const loadRaceScreen = (): Promise<typeof import('./play/race-screen')> =>
  import('./play/race-screen');
const loadResults = (): Promise<typeof import('./results/results')> => import('./results/results');

export const Lobby = lazyPart(async () => (await import('./lobby/lobby')).Lobby);
export const Spectator = lazyPart(async () => (await import('./spectator')).Spectator);
export const RaceScreen = lazyPart(async () => (await loadRaceScreen()).RaceScreen);
export const Results = lazyPart(async () => (await loadResults()).Results);

/** For a page that arrives with its results. Only `dynamic` puts their styles in the first HTML. */
export const ArrivedResults = dynamic(async () => (await import('./results/results')).Results);

/** For a racer, as the first shop's clock does not wait for a download. */
export function preloadRace(): void {
  void Promise.allSettled([loadRaceScreen(), loadResults()]);
}
