import { TICKS_PER_SECOND, type RaceStanding, type RunResult } from '@chaosforge/engine';

export function describeResult(result: RunResult): string {
  const { cleared, floorReached, score, meritXp, battleTicks } = result;
  const reach = floorReached > 0 ? `won floor ${floorReached}` : 'won no floor';
  const seconds = (battleTicks / TICKS_PER_SECOND).toFixed(1);
  return `${cleared ? 'cleared' : reach}, score ${score}, merit ${meritXp}, ${seconds} s of battle`;
}

/** By run, and not by name: a record's receipt does not cover its names. */
export function describeStandings(standings: readonly RaceStanding[]): string {
  const rows = standings.map(({ id, fate, place, points }) =>
    place === null ? `run ${id} ${fate.toLowerCase()}` : `${place}. run ${id}, ${points} points`,
  );
  return `a race of ${standings.length}: ${rows.join('; ')}`;
}
