import { TICKS_PER_SECOND } from '../rules/vocabulary.js';
import type { FloorOutcome } from '../state.js';

export type RacePhase = 'SHOP' | 'BLESSING';

/** Where a race stands. Its floors count from 1 in every chapter. */
export interface RaceStage {
  readonly floor: number;
  readonly phase: RacePhase;
}

export const FIRST_STAGE: RaceStage = { floor: 1, phase: 'SHOP' };

/** What opens when a stage closes, or null after the last battle, which has no blessing. */
export function stageAfter({ floor, phase }: RaceStage, floors: number): RaceStage | null {
  if (phase === 'BLESSING') return { floor: floor + 1, phase: 'SHOP' };
  return floor < floors ? { floor, phase: 'BLESSING' } : null;
}

/** How many stages have closed before this one: as many as a racer has made commits. */
export function stagesBefore({ floor, phase }: RaceStage): number {
  return (floor - 1) * 2 + Number(phase === 'BLESSING');
}

const BATTLE_SECONDS_MAX = 25;
const BLESSING_SECONDS = 15;

export interface BattleClock {
  /** How many times as fast as life every racer's battle is shown: the least that will do. */
  readonly speed: number;
  /** How long the longest battle then takes. */
  readonly battleMs: number;
  /** The whole clock of the blessing phase, which opens as the battles begin. */
  readonly blessingMs: number;
}

/** The pace of one floor's battles. */
export function battleClockOf(battles: readonly Pick<FloorOutcome, 'ticks'>[]): BattleClock {
  const longest = Math.max(0, ...battles.map(({ ticks }) => ticks));
  const speed = Math.max(1, Math.ceil(longest / (BATTLE_SECONDS_MAX * TICKS_PER_SECOND)));
  const battleMs = Math.ceil((longest * 1000) / (speed * TICKS_PER_SECOND));
  return { speed, battleMs, blessingMs: battleMs + BLESSING_SECONDS * 1000 };
}
