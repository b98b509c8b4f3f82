import { hrefOf, type BoardMode, type Kind, type League, type RowRange } from './address';
import { PERIOD, type Period } from './board-api';

/** Enough of a chapter's board to name it and to link to it. */
export interface BoardName {
  readonly id: string;
  readonly ruleset: number;
  readonly mode: BoardMode;
  readonly chapter: number;
  readonly kind: Kind;
  readonly league: League;
  readonly period: Period;
}

export const BOARD_NAME = `id ruleset mode chapter kind league period { ${PERIOD} }`;

export function boardHref({ period, ...board }: BoardName, range: Partial<RowRange>): string {
  const { kind, league } = board;
  if (period.kind === 'DAY') return hrefOf('/daily', { day: period.key, kind, league, ...range });
  const key = period.kind === 'ALL_TIME' ? undefined : period.key;
  return hrefOf('/leaderboards', { ...board, period: period.kind, key, ...range });
}
