import { FATIGUE_FRESH, type Fatigue, type Ruleset } from '@chaosforge/engine';

const HOUR_MS = 3_600_000;

/** Fatigue after a rest. Species that have fully recovered are left out. */
export function recoverFatigue(rules: Ruleset, fatigue: Fatigue, elapsedMs: number): Fatigue {
  const { recoveryPerHour } = rules.rewards.fatigue;
  const recovered = Math.floor((Math.max(0, elapsedMs) * recoveryPerHour) / HOUR_MS);
  return Object.fromEntries(
    Object.entries(fatigue)
      .map(([species, value]): [string, number] => [species, value + recovered])
      .filter(([, value]) => value < FATIGUE_FRESH),
  );
}
