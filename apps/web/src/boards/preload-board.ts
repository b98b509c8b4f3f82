import { ListLatestDailies, ListPeriods, ListRulesets } from '@chaosforge/client/boards';
import { ReadClock } from '@chaosforge/client/session';
import { preload } from '@/api/preload';
import type { Answer } from '@/api/preloaded';
import { hasChapters, opensOnLatestDaily, type Address, type RowRange } from './address';
import { operationsOf } from './board-operations';
import { chapterOf, extentOf, scopeOf, type BoardScope } from './scope';

export function preloadBoard(scope: BoardScope, range: RowRange): Promise<Answer> {
  return preload(operationsOf(scope).read, { ...scope, ...extentOf(range) });
}

/** All that /leaderboards asks for at an address. */
export async function preloadLeaderboards(address: Address): Promise<(Answer | undefined)[]> {
  const { mode, league, period, ruleset } = address;
  const latest = opensOnLatestDaily(address)
    ? await preload(ListLatestDailies, { league })
    : undefined;
  if (latest && !latest.data) return [];
  const ends = hasChapters(mode) && period !== 'ALL_TIME';
  const rest = await Promise.all([
    preloadBoard(scopeOf(address, chapterOf(address, latest?.data)), address),
    hasChapters(mode) ? preload(ListRulesets) : undefined,
    ends ? preload(ListPeriods, { kind: period, ruleset }) : undefined,
    ends ? preload(ReadClock) : undefined,
  ]);
  return [latest, ...rest];
}
