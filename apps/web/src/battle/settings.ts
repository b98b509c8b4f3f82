import { useSyncExternalStore } from 'react';
import { browserStorage } from '../storage/browser-storage';

export const SPEEDS = [1, 2, 4] as const;

/** How this player likes to watch. It is kept in the browser. */
export interface BattleSettings {
  readonly speed: number;
  readonly alwaysSkip: boolean;
  /** From 0 to 1. */
  readonly volume: number;
  readonly muted: boolean;
}

const STORED_AS = 'battle';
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

let last = { text: null as string | null, settings: DEFAULTS };

/** The same object until the settings change, as `useSyncExternalStore` demands. */
export function battleSettings(): BattleSettings {
  const text = browserStorage.device.read(STORED_AS);
  if (text !== last.text) last = { text, settings: parseSettings(text) };
  return last.settings;
}

export function changeSettings(change: Partial<BattleSettings>): void {
  browserStorage.device.write(STORED_AS, JSON.stringify({ ...battleSettings(), ...change }));
}

export function useBattleSettings(): BattleSettings {
  return useSyncExternalStore(browserStorage.subscribe, battleSettings, () => DEFAULTS);
}
