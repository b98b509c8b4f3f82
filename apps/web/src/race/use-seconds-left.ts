import { useSyncExternalStore } from 'react';
import type { LiveRace } from './live-race';

const LOOK_EVERY_MS = 200;

function everySoOften(look: () => void): () => void {
  const timer = setInterval(look, LOOK_EVERY_MS);
  return () => clearInterval(timer);
}

/** Whole seconds to the race's deadline by the server's clock, or null if it has none. */
export function useSecondsLeft({ race, now }: Pick<LiveRace, 'race' | 'now'>): number | null {
  const { deadline } = race;
  return useSyncExternalStore(everySoOften, () =>
    deadline === null ? null : Math.max(0, Math.ceil((Date.parse(deadline) - now()) / 1_000)),
  );
}

/** Such as 1:05. */
export function clockText(seconds: number): string {
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}
