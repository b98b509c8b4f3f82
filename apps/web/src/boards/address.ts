import type { BoardKind, League, PeriodKind } from '@chaosforge/client/boards';
import { BOARD_MODES, MODES, type BoardMode } from '@chaosforge/engine';

/** The tabs of /leaderboards. A mode with a board for each day has its own page, and comes last. */
export const BOARD_TABS = [
  ...BOARD_MODES.filter((mode) => !MODES[mode].hasDayBoard),
  ...BOARD_MODES.filter((mode) => MODES[mode].hasDayBoard),
  'COMMANDERS',
  'RATINGS',
] as const;

/** The other tabs have one board for each league, which ranks players and not runs. */
export function hasChapters(tab: Address['mode']): tab is BoardMode {
  return tab !== 'COMMANDERS' && tab !== 'RATINGS';
}

export function hasDayBoards(tab: Address['mode'] = DEFAULTS.mode): boolean {
  return hasChapters(tab) && MODES[tab].hasDayBoard;
}

/** Each day has one chapter, so the first may have no entries for days on end. */
export function opensOnLatestDaily({ mode, chapter }: Address): boolean {
  return chapter === undefined && hasDayBoards(mode);
}

export const KINDS = ['SCORE', 'CLEAR_TIME'] as const;
export const LEAGUES = ['HUMAN', 'BOT'] as const;
export const PERIODS = ['ALL_TIME', 'SEASON', 'WEEK'] as const;
export const VIEWS = ['ALL', 'AROUND', 'FOLLOWED'] as const;

/** Which rows of a board are shown. */
export interface RowRange {
  readonly view: (typeof VIEWS)[number];
  readonly page: number;
  /** A rank to point out. It decides the page. */
  readonly rank?: number;
  /** Followed players' ranks have gaps, so their pages go by cursor. */
  readonly after?: string;
  readonly before?: string;
}

/** All that the query string of /leaderboards or /daily holds. */
export interface Address extends RowRange {
  readonly mode: (typeof BOARD_TABS)[number];
  /** Without it, the first, or on the Daily's tab the latest that was played. */
  readonly chapter?: number;
  readonly kind: BoardKind;
  readonly league: League;
  readonly period: PeriodKind;
  /** A season or a week, such as 2026-W09. Without it, the current one. */
  readonly key?: string;
  readonly day?: string;
  readonly ruleset?: number;
}

export const TOP: RowRange = {
  view: 'ALL',
  page: 1,
  rank: undefined,
  after: undefined,
  before: undefined,
};

const DEFAULTS: Address = {
  mode: 'ARENA',
  chapter: undefined,
  kind: 'SCORE',
  league: 'HUMAN',
  period: 'ALL_TIME',
  key: undefined,
  day: undefined,
  ruleset: undefined,
  ...TOP,
};

const CHOICES: readonly string[] = [...BOARD_TABS, ...KINDS, ...LEAGUES, ...PERIODS, ...VIEWS];

/** What cannot be read takes its default. Whether such a board exists is the server's to say. */
export function readAddress(query: Pick<URLSearchParams, 'get'>): Address {
  const text = (name: keyof Address): string | undefined => query.get(name) || undefined;
  const choice = <T extends string>(name: keyof Address, among: readonly T[]): T | undefined =>
    among.find((known) => known === text(name)?.toUpperCase());
  const count = (name: keyof Address): number | undefined =>
    /^[1-9]\d{0,8}$/.test(text(name) ?? '') ? Number(text(name)) : undefined;
  return {
    mode: choice('mode', BOARD_TABS) ?? DEFAULTS.mode,
    chapter: count('chapter'),
    kind: choice('kind', KINDS) ?? DEFAULTS.kind,
    league: choice('league', LEAGUES) ?? DEFAULTS.league,
    period: choice('period', PERIODS) ?? DEFAULTS.period,
    key: text('key'),
    day: text('day'),
    ruleset: count('ruleset'),
    view: choice('view', VIEWS) ?? DEFAULTS.view,
    page: count('page') ?? DEFAULTS.page,
    rank: count('rank'),
    after: text('after'),
    before: text('before'),
  };
}

/** The shortest address that `readAddress` reads back. */
export function hrefOf(path: string, address: Partial<Address>): string {
  const query = new URLSearchParams();
  for (const name of Object.keys(DEFAULTS) as (keyof Address)[]) {
    if (address[name] === undefined || address[name] === DEFAULTS[name]) continue;
    if (name === 'chapter' && address.chapter === 1 && !hasDayBoards(address.mode)) continue;
    const value = String(address[name]);
    query.set(name, CHOICES.includes(value) ? value.toLowerCase() : value);
  }
  return query.size > 0 ? `${path}?${query}` : path;
}
