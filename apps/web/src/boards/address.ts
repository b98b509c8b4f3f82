export const MODES = ['ARENA', 'CAMPAIGN', 'DEPTHS', 'DAILY', 'COMMANDERS'] as const;
export const KINDS = ['SCORE', 'CLEAR_TIME'] as const;
export const LEAGUES = ['HUMAN', 'BOT'] as const;
export const PERIODS = ['ALL_TIME', 'SEASON', 'WEEK'] as const;
export const VIEWS = ['ALL', 'AROUND', 'FOLLOWED'] as const;

export type BoardMode = Exclude<(typeof MODES)[number], 'COMMANDERS'>;
export type Kind = (typeof KINDS)[number];
export type League = (typeof LEAGUES)[number];
export type PeriodKind = (typeof PERIODS)[number] | 'DAY';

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
  readonly mode: (typeof MODES)[number];
  readonly chapter: number;
  readonly kind: Kind;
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
  chapter: 1,
  kind: 'SCORE',
  league: 'HUMAN',
  period: 'ALL_TIME',
  key: undefined,
  day: undefined,
  ruleset: undefined,
  ...TOP,
};

const CHOICES: readonly string[] = [...MODES, ...KINDS, ...LEAGUES, ...PERIODS, ...VIEWS];

/** What cannot be read takes its default. Whether such a board exists is the server's to say. */
export function readAddress(query: Pick<URLSearchParams, 'get'>): Address {
  const text = (name: keyof Address): string | undefined => query.get(name) || undefined;
  const choice = <T extends string>(name: keyof Address, among: readonly [T, ...T[]]): T =>
    among.find((known) => known === text(name)?.toUpperCase()) ?? among[0];
  const count = (name: keyof Address): number | undefined =>
    /^[1-9]\d{0,8}$/.test(text(name) ?? '') ? Number(text(name)) : undefined;
  return {
    mode: choice('mode', MODES),
    chapter: count('chapter') ?? DEFAULTS.chapter,
    kind: choice('kind', KINDS),
    league: choice('league', LEAGUES),
    period: choice('period', PERIODS),
    key: text('key'),
    day: text('day'),
    ruleset: count('ruleset'),
    view: choice('view', VIEWS),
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
    const value = String(address[name]);
    query.set(name, CHOICES.includes(value) ? value.toLowerCase() : value);
  }
  return query.size > 0 ? `${path}?${query}` : path;
}

/** Next takes `.rsc` off the end of a path, and a link in a chat loses its last punctuation. */
const UNSAFE_ENDING = /(?:\.rsc|[.'])$/i;

/** Adds `~`, which no name contains, after an ending that would be lost. */
export function profileHref(name: string): string {
  return `/players/${encodeURIComponent(name)}${UNSAFE_ENDING.test(name) ? '~' : ''}`;
}
