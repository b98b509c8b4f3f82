import { readJson } from '@chaosforge/client';
import { ApiError } from '@chaosforge/client/errors';
import { readRaceRecord, type RaceRecord } from '@chaosforge/replay';
import { fetchAndRead } from '@/api/request';

/** The record that the server has of a race today. It rejects only with an `ApiError`. */
export function fetchRecord(raceId: string): Promise<RaceRecord> {
  return fetchAndRead(`/api/races/${encodeURIComponent(raceId)}/record`, async (response) => {
    // This throws the refusal that the body holds.
    if (!response.ok) await readJson(response);
    const read = readRaceRecord(new Uint8Array(await response.arrayBuffer()));
    if (!read.ok) throw new ApiError('BAD_REQUEST', read.message);
    return read.record;
  });
}
