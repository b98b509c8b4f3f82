import { MODES, RANKED_MODES, type RankedMode } from '@chaosforge/engine';
import { DAY_MS } from '@chaosforge/platform';
import type { Run } from '../runs/run.entity.js';
import { ALL_TIME, periodAt, type Period, type PeriodKind, type Schedule } from './period.js';

export type League = 'HUMAN' | 'BOT';

export interface ChapterBoard {
  kind: 'SCORE' | 'CLEAR_TIME';
  ruleset: number;
  mode: RankedMode;
  chapter: number;
  league: League;
  period: Period;
}

/** A board of players, by their merit or their rating. */
interface PlayersBoard {
  kind: 'MERIT' | 'RATING';
  league: League;
  period: typeof ALL_TIME;
}

export type Board = ChapterBoard | PlayersBoard;

export function isChapterBoard(board: Board): board is ChapterBoard {
  return 'chapter' in board;
}

// Stored ids hold positions in these lists and in RANKED_MODES, so each may only grow at its end,
// up to ten items.
const KINDS = ['SCORE', 'CLEAR_TIME', 'MERIT', 'RATING'] as const;
export const LEAGUES = ['HUMAN', 'BOT'] as const;
const PERIODS = ['ALL_TIME', 'SEASON', 'WEEK', 'DAY'] as const;

/**
 * A board's id is computed from what it is, so it needs no look-up. Its decimal digits are
 * ruleset (3), mode, chapter (3), kind, league, kind of period, and the period's first day (5).
 */
export function boardId(board: Board): number {
  const { kind, league, period } = board;
  const scope = isChapterBoard(board)
    ? board.ruleset * 10_000 + RANKED_MODES.indexOf(board.mode) * 1_000 + board.chapter
    : 0;
  const variant =
    KINDS.indexOf(kind) * 100 + LEAGUES.indexOf(league) * 10 + PERIODS.indexOf(period.kind);
  const firstDay = (period.startsAt?.getTime() ?? 0) / DAY_MS;
  return (scope * 1_000 + variant) * 100_000 + firstDay;
}

/** SQL for the ruleset of a row of `boards`. A query must say just this to use its index. */
export const BOARD_RULESET = 'id / 1000000000000';

/** SQL for the rows of all-time boards. A query must say just this to use their index. */
export const ON_ALL_TIME_BOARD = 'board_id % 1000000 = 0';

/** The board whose id a user has typed, or null if no board has it. */
export function parseBoardId(text: string, schedule: Schedule): Board | null {
  const digit = ({ length }: readonly string[]): string => `[0-${length - 1}]`;
  const variant = [KINDS, LEAGUES, PERIODS].map(digit).join('');
  const pattern = new RegExp(`^\\d{3}${digit(RANKED_MODES)}\\d{3}${variant}\\d{5}$`);
  if (!pattern.test(text.padStart(15, '0'))) return null;
  const board = boardWithId(Number(text), schedule);
  // The digits may name a day on which no period starts.
  return boardId(board) === Number(text) ? board : null;
}

export function boardWithId(id: number, schedule: Schedule): Board {
  const digits = String(id).padStart(15, '0');
  const number = (from: number, to: number): number => Number(digits.slice(from, to));
  const pick = <T>(list: readonly T[], at: number): T => {
    const item = list[number(at, at + 1)];
    if (item === undefined) throw new Error(`${id} is not the id of a board`);
    return item;
  };
  const [kind, league] = [pick(KINDS, 7), pick(LEAGUES, 8)];
  if (kind === 'MERIT' || kind === 'RATING') return { kind, league, period: ALL_TIME };
  const period = periodAt(pick(PERIODS, 9), new Date(number(10, 15) * DAY_MS), schedule);
  return {
    kind,
    ruleset: number(0, 3),
    mode: pick(RANKED_MODES, 3),
    chapter: number(4, 7),
    league,
    period,
  };
}

export function commandersBoard(league: League): PlayersBoard {
  return { kind: 'MERIT', league, period: ALL_TIME };
}

export function ratingBoard(league: League): PlayersBoard {
  return { kind: 'RATING', league, period: ALL_TIME };
}

export function leagueOf(player: { bot: boolean }): League {
  return player.bot ? 'BOT' : 'HUMAN';
}

export function periodKindsOf(mode: RankedMode): readonly PeriodKind[] {
  if (!MODES[mode].hasBoards) return [];
  return PERIODS.filter((kind) => kind !== 'DAY' || MODES[mode].hasDayBoard);
}

/** What decides which boards a run is on, and where. */
export type RankedRun = Pick<
  Run,
  | 'id'
  | 'playerId'
  | 'ruleset'
  | 'mode'
  | 'chapter'
  | 'queuedAt'
  | 'submission'
  | 'scoreKey'
  | 'clearTimeKey'
>;

/** The entry that a run would have on one board. */
export interface Placing {
  board: Board;
  run: Pick<RankedRun, 'id' | 'playerId' | 'submission'>;
  sortKey: Buffer;
}

/** The boards of both kinds for a run's chapter, in the periods in which it was queued. */
export function boardsFor(
  {
    ruleset,
    mode,
    chapter,
    queuedAt,
  }: Pick<RankedRun, 'ruleset' | 'mode' | 'chapter' | 'queuedAt'>,
  league: League,
  schedule: Schedule,
): ChapterBoard[] {
  const periods = queuedAt
    ? periodKindsOf(mode).map((kind) => periodAt(kind, queuedAt, schedule))
    : [];
  return (['SCORE', 'CLEAR_TIME'] as const).flatMap((kind) =>
    periods.map((period) => ({ kind, ruleset, mode, chapter, league, period })),
  );
}

/** Where a run would stand on each board that it counts for. */
export function placingsOf(run: RankedRun, league: League, schedule: Schedule): Placing[] {
  return boardsFor(run, league, schedule).flatMap((board) => {
    const sortKey = board.kind === 'SCORE' ? run.scoreKey : run.clearTimeKey;
    return sortKey ? { board, run, sortKey } : [];
  });
}
