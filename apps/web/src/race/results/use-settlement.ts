import { backoffMs } from '@chaosforge/client';
import { ReadRaceRatings, type ReadRaceRatingsQuery } from '@chaosforge/client/ratings';
import { useEffect, useState } from 'react';
import { useQuery } from '@/api/use-query';
import type { Race } from '../live-race';

export type Settlement = NonNullable<ReadRaceRatingsQuery['race']>;

const TRIES_MAX = 30;
/** The first pause is about as long as a worker takes. */
const FIRST_TRY = 2;

/** A race's record and ratings. They come with a new version, which only a socket would tell of. */
export function useSettlement({ id, version }: Race): Settlement | undefined {
  const [tries, setTries] = useState(0);
  const { data, loading } = useQuery(ReadRaceRatings, { id }, version + tries);
  const awaited = !loading && !data?.race?.recordUrl && tries < TRIES_MAX;
  useEffect(() => {
    if (!awaited) return;
    const timer = setTimeout(() => setTries(tries + 1), backoffMs(FIRST_TRY + tries));
    return () => clearTimeout(timer);
  }, [awaited, tries]);
  return data?.race ?? undefined;
}
