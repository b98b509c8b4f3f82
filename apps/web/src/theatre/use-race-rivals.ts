import { RaceRivals } from '@chaosforge/client/theatre';
import type { Ticket } from '@chaosforge/engine';
import type { RaceRecord } from '@chaosforge/replay';
import { useQuery } from '../api/use-query';
import { useRacerName } from '../race/racer-name';
import { recordedRacersOf } from '../race/record/recorded-racers';
import { loadReplay, loadRun, type Loaded } from './sources';

/** A run that Compare offers. */
export interface Rival {
  readonly id: string;
  readonly name: string;
  readonly load: () => Promise<Loaded>;
}

/** The racers of a record, or else of the run's race on this server, by place. */
export function useRaceRivals({ raceId }: Ticket, record: RaceRecord | undefined): Rival[] {
  const nameOf = useRacerName();
  const { data } = useQuery(raceId && !record ? RaceRivals : null, { id: raceId ?? '' });
  if (record) {
    return recordedRacersOf(record).map(({ id, replay, ...racer }) => ({
      id,
      name: nameOf(racer),
      load: () => Promise.resolve(loadReplay(replay)),
    }));
  }
  return (data?.race?.racers ?? [])
    .filter(({ place }) => place !== null)
    .toSorted((one, other) => (one.place ?? 0) - (other.place ?? 0))
    .map((racer) => ({ id: racer.id, name: nameOf(racer), load: () => loadRun(racer.id) }));
}
