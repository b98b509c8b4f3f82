import { TICKS_PER_SECOND, type RunResult } from '@chaosforge/engine';

export function describeResult(result: RunResult): string {
  const { cleared, floorReached, score, meritXp, battleTicks } = result;
  const reach = floorReached > 0 ? `won floor ${floorReached}` : 'won no floor';
  const seconds = (battleTicks / TICKS_PER_SECOND).toFixed(1);
  return `${cleared ? 'cleared' : reach}, score ${score}, merit ${meritXp}, ${seconds} s of battle`;
}
