import { unescape } from 'node:querystring';
import { ReadProfile, type ReadProfileQuery } from '@chaosforge/client/profile';
import { ReadPlayerRating } from '@chaosforge/client/ratings';
import { cache } from 'react';
import { preload, preloadAsReader } from '@/api/preload';
import type { Answer } from '@/api/preloaded';

/** Next hands over the segment decoded in some places and not in others. No name holds a `%`. */
export function nameIn(segment: string): string {
  return unescape(segment).replace(/~$/, '');
}

/** The title and the page share one request. */
export const findProfile = cache(async (name: string): Promise<Answer<ReadProfileQuery>> => {
  const answer = await preload(ReadProfile, { name });
  // Staff find a banned player, whom a visitor does not.
  return answer.data?.player === null ? preloadAsReader(ReadProfile, { name }) : answer;
});

export const findRating = cache((name: string) => preload(ReadPlayerRating, { name }));
