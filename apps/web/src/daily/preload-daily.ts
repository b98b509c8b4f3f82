import { ListDailies, ReadDaily } from '@chaosforge/client/daily';
import { LiveRuns } from '@chaosforge/client/live';
import { ReadClock } from '@chaosforge/client/session';
import { preload } from '@/api/preload';
import type { Answer } from '@/api/preloaded';
import type { Address } from '@/boards/address';
import { preloadBoard } from '@/boards/preload-board';
import { dayScopeOf } from '@/boards/scope';
import { daysBefore } from './archive-batches';

/** All that /daily asks for at an address. */
export async function preloadDaily(address: Address): Promise<Answer[]> {
  const day = await preload(ReadDaily, { day: address.day });
  const daily = day.data?.daily;
  if (!daily) return [day];
  const rest = await Promise.all([
    preloadBoard(dayScopeOf(daily, address), address),
    preload(ListDailies, daysBefore(undefined, address.league)),
    preload(LiveRuns, { mode: 'DAILY' }),
    preload(ReadClock),
  ]);
  return [day, ...rest];
}
