import type { BoardNameFragment } from '@chaosforge/client/fragments';
import type { BoardMode } from '@chaosforge/engine';
import { hrefOf, type RowRange } from './address';

/** The commanders' board has none of these, and every other has them all. */
type ChapterField = 'ruleset' | 'mode' | 'chapter' | 'kind';

export type OnChapterBoard<Item extends { board: BoardNameFragment }> = Item & {
  readonly board: { [Name in ChapterField]: NonNullable<BoardNameFragment[Name]> } & {
    mode: BoardMode;
  };
};

export function isOnChapterBoard<Item extends { board: BoardNameFragment }>(
  item: Item,
): item is OnChapterBoard<Item> {
  return item.board.kind !== null;
}

export function boardHref(
  { period, ...board }: OnChapterBoard<{ board: BoardNameFragment }>['board'],
  range: Partial<RowRange>,
): string {
  const { kind, league } = board;
  if (period.kind === 'DAY') return hrefOf('/daily', { day: period.key, kind, league, ...range });
  const key = period.kind === 'ALL_TIME' ? undefined : period.key;
  return hrefOf('/leaderboards', { ...board, period: period.kind, key, ...range });
}
