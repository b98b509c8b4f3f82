import type {
  ListLatestDailiesQuery,
  ReadCommandersQueryVariables,
  ReadLeaderboardQueryVariables,
} from '@chaosforge/client/boards';
import type { DailyTermsFragment } from '@chaosforge/client/daily';
import { CURRENT_RULESET_ID } from '@chaosforge/content';
import { hasChapters, opensOnLatestDaily, type Address, type RowRange } from './address';

/* From an address to the variables of a board. The server and the browser must arrive at the same. */

export const PAGE_ROWS = 25;
export const RECORDS = { atFirst: 5, max: 50 };
const RANK_MAX = 2_147_483_647;

export type Extent = Omit<ReadCommandersQueryVariables, 'league' | 'rated'>;

/** Which board: a chapter's, the commanders', or with `rated` that of ratings. */
export type BoardScope =
  | Omit<ReadLeaderboardQueryVariables, keyof Extent>
  | Omit<ReadCommandersQueryVariables, keyof Extent>;

export function scopeOf(address: Address, chapter = address.chapter ?? 1): BoardScope {
  const { mode, kind, league, period, key, ruleset = CURRENT_RULESET_ID } = address;
  return hasChapters(mode)
    ? { mode, chapter, kind, league, period, periodKey: key, ruleset }
    : { league, rated: mode === 'RATINGS' };
}

export function dayScopeOf(daily: DailyTermsFragment, { kind, league }: Address): BoardScope {
  const { day: periodKey, chapter, ruleset } = daily;
  return { mode: 'DAILY', period: 'DAY', periodKey, chapter, ruleset, kind, league };
}

/** The chapter that an address means. The Daily's tab opens on the latest that anybody has played. */
export function chapterOf(address: Address, latest: ListLatestDailiesQuery | undefined): number {
  if (!opensOnLatestDaily(address) || !latest) return address.chapter ?? 1;
  const played = [latest.daily, ...latest.dailies].find(
    (day) => day?.ruleset === (address.ruleset ?? CURRENT_RULESET_ID) && day.leaderboard.total > 0,
  );
  return (played ?? latest.daily)?.chapter ?? 1;
}

export function pageHolding(rank: number): number {
  return Math.ceil(rank / PAGE_ROWS);
}

/** What everybody shares of a board. A player's own view has the top page, and adds its own rows. */
export function extentOf({ view, page, rank }: RowRange, allRecords = false): Extent {
  const skipped = view === 'ALL' ? ((rank ? pageHolding(rank) : page) - 1) * PAGE_ROWS : 0;
  return {
    first: PAGE_ROWS,
    fromRank: Math.min(skipped + 1, RANK_MAX),
    // One more than is shown, to learn whether there are more.
    records: allRecords ? RECORDS.max : RECORDS.atFirst + 1,
  };
}
