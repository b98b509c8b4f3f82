import { useEffect, useRef } from 'react';
import { inTime } from '@/api/waits';
import type { Clock } from '@/battle/playhead';
import type { Fight, Fights, RacerLog } from '@/race/fights';
import { useRetried } from '@/race/use-retried';

export type FloorFights = ReadonlyMap<string, Fight>;

/** A floor's fights by racer. The rules are fetched for the first, and the clock waits for them. */
export function useFights(
  racers: readonly RacerLog[],
  floor: number | undefined,
  hold: Clock['hold'],
): FloorFights | undefined {
  const player = useRef<Fights>(undefined);
  async function load(number: number): Promise<{ floor: number; fights: FloorFights }> {
    player.current ??= new (await inTime(import('@/race/fights'))).Fights();
    return { floor: number, fights: await player.current.ofAll(racers, number) };
  }
  const { data, loading } = useRetried(floor === undefined ? null : () => load(floor), floor);
  useEffect(() => (loading ? hold() : undefined), [loading, hold]);
  return data?.floor === floor ? data?.fights : undefined;
}
