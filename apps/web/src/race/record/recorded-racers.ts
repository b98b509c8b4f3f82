import type { RaceRecord, Replay } from '@chaosforge/replay';
import type { Named } from '../name-of-racer';

interface NamedRacer extends Named {
  readonly id: string;
  readonly replay: Replay;
}

/** A record's racers, in the order of its standings. */
export function recordedRacersOf({ racers, standings, names }: RaceRecord): NamedRacer[] {
  const rowOf = ({ id }: NamedRacer): number => standings.findIndex((row) => row.id === id);
  return racers
    .map(({ houseBot, replay }) => {
      const id = replay.ticket.runId;
      const name = names?.[id];
      // A record says which racers are house bots, but not by which policy they played.
      const policy = houseBot ? 'unknown' : null;
      return { id, replay, policy, player: name === undefined ? null : { name, bot: false } };
    })
    .sort((one, other) => rowOf(one) - rowOf(other));
}
