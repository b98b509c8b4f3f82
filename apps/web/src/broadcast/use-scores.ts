import type { Operation } from '@chaosforge/client';
import { ApiError } from '@chaosforge/client/errors';
import type { RaceScoresFragment } from '@chaosforge/client/races';
import { isPlaced } from '@chaosforge/engine';
import { useState } from 'react';
import { request } from '@/api/request';
import type { Race } from '@/race/live-race';
import { useRetried } from '@/race/use-retried';

/** Each floor releases two keys, and the first of them is its battles'. */
export function floorsFoughtIn({ keys }: Race): number {
  return Math.floor(keys.length / 2);
}

interface ScoresLoad<Scores> {
  /** The latest that has come, which a failed request leaves in place. */
  readonly scores: Scores | undefined;
  readonly error: ApiError | undefined;
  readonly retry: () => void;
}

/** Asks for a race's scores whenever they can have changed. */
export function useScores<Scores extends RaceScoresFragment>(
  query: Operation<{ readonly race: Scores | null }, { readonly id: string }>,
  race: Race,
): ScoresLoad<Scores> {
  const { id, version, status, racers } = race;
  const unplaced = racers.filter(({ fate }) => !isPlaced(fate)).length;
  const inputs = [id, floorsFoughtIn(race), status === 'FINISHED', unplaced];
  async function load(): Promise<Scores> {
    const { race: read } = await request(query, { id });
    if (!read) throw new ApiError('NOT_FOUND', 'There is no such race.');
    // Nothing would ask again after the last floor, if an answer from before it were kept.
    if (read.version < version) throw new ApiError('UNAVAILABLE', 'The scores are out of date.');
    return read;
  }
  const { data, error, reload } = useRetried(load, inputs);
  const [scores, setScores] = useState<Scores>();
  if (data && data !== scores) setScores(data);
  return { scores, error, retry: reload };
}
