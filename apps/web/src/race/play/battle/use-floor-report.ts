import { ReadRaceLogs, type RaceFloorFragment } from '@chaosforge/client/races';
import { useState } from 'react';
import { request } from '@/api/request';
import { useRetried } from '../../use-retried';
import { Fights, type Fight } from '../../fights';

export interface RacerReport {
  /** Their last fight: on this floor, unless they have left. */
  readonly fight: Fight | undefined;
  /** Undefined if they did not fight on this floor. */
  readonly score: RaceFloorFragment | undefined;
}

/** One floor's fights, by racer. */
export interface FloorReport {
  readonly floor: number;
  readonly racers: ReadonlyMap<string, RacerReport>;
}

async function loadReport(raceId: string, floor: number, fights: Fights): Promise<FloorReport> {
  const racers = (await request(ReadRaceLogs, { id: raceId })).race?.racers ?? [];
  const fought = await fights.ofAll(racers, floor);
  const reports = racers.map(({ id, floors }): [string, RacerReport] => [
    id,
    { fight: fought.get(id), score: floors.find((score) => score.floor === floor) },
  ]);
  return { floor, racers: new Map(reports) };
}

/** The report on a floor that has been fought, once it has come. Floor 0 has none. */
export function useFloorReport(raceId: string, floor: number): FloorReport | undefined {
  const [fights] = useState(() => new Fights());
  const { data } = useRetried(floor > 0 ? () => loadReport(raceId, floor, fights) : null, floor);
  return data?.floor === floor ? data : undefined;
}
