import { ReadRaceLogs, type RaceFloorFragment } from '@chaosforge/client/races';
import { useState } from 'react';
import { request } from '@/api/request';
import { useRetried } from '../use-retried';
import { Fights, type Fight } from './fights';

/** About a frame, so that the stage plays on while rivals' fights are worked out. */
const WORK_MS_MAX = 20;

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

/** A message comes at once in a background tab, where a timer would take a second. */
function yieldToPage(): Promise<unknown> {
  const { port1, port2 } = new MessageChannel();
  return new Promise((resolve) => {
    port1.onmessage = resolve;
    port2.postMessage(null);
  }).finally(() => port1.close());
}

async function loadReport(raceId: string, floor: number, fights: Fights): Promise<FloorReport> {
  const { race } = await request(ReadRaceLogs, { id: raceId });
  const racers = new Map<string, RacerReport>();
  let workingSince = performance.now();
  for (const { id, floors, run } of race?.racers ?? []) {
    const fight = run?.ticket ? fights.of({ ...run, ticket: run.ticket }, floor) : undefined;
    racers.set(id, { fight, score: floors.find((score) => score.floor === floor) });
    if (performance.now() - workingSince < WORK_MS_MAX) continue;
    await yieldToPage();
    workingSince = performance.now();
  }
  return { floor, racers };
}

/** The report on a floor that has been fought, once it has come. Floor 0 has none. */
export function useFloorReport(raceId: string, floor: number): FloorReport | undefined {
  const [fights] = useState(() => new Fights());
  const { data } = useRetried(floor > 0 ? () => loadReport(raceId, floor, fights) : null, floor);
  return data?.floor === floor ? data : undefined;
}
