import { unescape } from 'node:querystring';
import {
  ReadRace,
  ReadRaceResults,
  ReadSeriesTable,
  type ReadRaceQuery,
} from '@chaosforge/client/races';
import { ReadRaceRatings } from '@chaosforge/client/ratings';
import { foldCode, formatRoomCode, roomCodeOf } from '@chaosforge/replay';
import { cache } from 'react';
import { preload, preloadAsReader } from '@/api/preload';
import type { Answer } from '@/api/preloaded';
import type { RaceAddress } from './race-feed';

interface FoundRace {
  readonly address: RaceAddress;
  /** It has the reader's own seat. */
  readonly answer: Answer<ReadRaceQuery>;
}

/** For server components. It is null if the segment is no race's id and no room's code. */
export const findRace = cache(async (segment: string): Promise<FoundRace | null> => {
  const code = roomCodeOf(segment);
  const address =
    code === null ? { id: foldCode(unescape(segment), 'id') } : { code: formatRoomCode(code) };
  const answer = await preloadAsReader(ReadRace, address);
  const missing = answer.data?.race === null || answer.refusal === 'BAD_USER_INPUT';
  return missing ? null : { address, answer };
});

/** All that the podium asks for. A race that goes on needs the clock, which the browser must read. */
export async function preloadResults({ answer }: FoundRace): Promise<Answer[]> {
  const race = answer.data?.race;
  if (race?.status !== 'FINISHED') return [];
  const { id } = race;
  const reads: Promise<Answer>[] = [
    preload(ReadRaceResults, { id }),
    preload(ReadRaceRatings, { id }),
  ];
  if (race.series > 1) reads.push(preload(ReadSeriesTable, { id }));
  return [answer, ...(await Promise.all(reads))];
}
