import { useSyncExternalStore } from 'react';

export const SPEEDS = [1, 2, 4] as const;

/** How this player likes to watch. It is kept in the browser. */
export interface BattleSettings {
  readonly speed: number;
  readonly alwaysSkip: boolean;
  /** From 0 to 1. */
  readonly volume: number;
  readonly muted: boolean;
}

const STORAGE_KEY = 'chaosforge.battle';
const DEFAULTS: BattleSettings = { speed: 1, alwaysSkip: false, volume: 0.5, muted: false };

/** Whatever is missing or damaged falls back to its default. */
export function parseSettings(text: string | null): BattleSettings {
  let stored: Partial<Record<keyof BattleSettings, unknown>>;
  try {
    stored = { ...(JSON.parse(text ?? '{}') as object) };
  } catch {
    return DEFAULTS;
  }
  const { speed, alwaysSkip, volume, muted } = stored;
  return {
    speed: SPEEDS.find((known) => known === speed) ?? DEFAULTS.speed,
    alwaysSkip: alwaysSkip === true,
    volume: typeof volume === 'number' && volume >= 0 && volume <= 1 ? volume : DEFAULTS.volume,
    muted: muted === true,
  };
}

let current: BattleSettings | undefined;
const listeners = new Set<() => void>();

export function battleSettings(): BattleSettings {
  try {
    return (current ??= parseSettings(localStorage.getItem(STORAGE_KEY)));
  } catch {
    return (current = DEFAULTS);
  }
}

export function changeSettings(change: Partial<BattleSettings>): void {
  current = { ...battleSettings(), ...change };
  try {
    localStorage.setItem(STORAGE_KEY, JSON.stringify(current));
  } catch {
    // Where storage is refused or full, the choice lasts as long as the page.
  }
  for (const listener of listeners) listener();
}

function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

export function useBattleSettings(): BattleSettings {
  return useSyncExternalStore(subscribe, battleSettings, () => DEFAULTS);
}
