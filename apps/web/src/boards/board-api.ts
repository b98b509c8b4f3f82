import type { RunResult } from '@chaosforge/engine';
import type { Variables } from '@/api/request';
import { LOOKS, type Looks } from '@/art/looks';
import type { BoardMode, Kind, League, PeriodKind, RowRange } from './address';

export const PAGE_ROWS = 25;
const AROUND_RADIUS = 7;
const RECORDS_SHOWN = 50;
const RANK_MAX = 2_147_483_647;

export interface Period {
  readonly kind: PeriodKind;
  readonly key: string;
  readonly name: string | null;
  readonly startsAt: string | null;
  readonly endsAt: string | null;
}

export const PERIOD = 'kind key name startsAt endsAt';

export interface RunSummary {
  readonly id: string;
  readonly chapter: number;
  readonly sealed: boolean;
  readonly squad: readonly { readonly position: string; readonly special: boolean }[];
  readonly result: Omit<RunResult, 'meritXp' | 'ochlRemaining'> | null;
}

export const RUN_SUMMARY = `
  id chapter sealed squad { position special } result { score floorReached cleared battleTicks }`;

export interface Named {
  readonly id: string;
  readonly name: string;
  readonly looks: Looks;
}

const NAMED = `id name ${LOOKS}`;

export interface Entry {
  readonly rank: number;
  readonly attempts: number;
  readonly player: Named & { readonly level: number; readonly meritXp: number };
  readonly run: RunSummary;
}

export interface PageInfo {
  readonly hasNextPage: boolean;
  readonly hasPreviousPage: boolean;
  readonly startCursor: string | null;
  readonly endCursor: string | null;
}

export interface Bucket {
  readonly from: number;
  readonly to: number;
  readonly count: number;
  readonly mine: boolean;
}

export interface BoardRecord {
  readonly setAt: string;
  readonly run: RunSummary & { readonly player: Named };
}

export interface Board {
  readonly id: string;
  /** Null on the commanders' board, which ranks by merit. */
  readonly kind: Kind | null;
  readonly total: number;
  readonly period: Period;
  readonly rows: { readonly nodes: readonly Entry[]; readonly pageInfo: PageInfo };
  readonly myEntry: (Entry & { readonly percentile: number }) | null;
  readonly histogram: readonly Bucket[];
  readonly records: readonly BoardRecord[];
}

export interface ChapterScope {
  readonly mode: BoardMode;
  readonly chapter: number;
  readonly kind: Kind;
  readonly league: League;
  readonly period: PeriodKind;
  readonly periodKey?: string;
  readonly ruleset?: number;
}

/** Which board: a chapter's, or the commanders'. */
export type BoardScope = ChapterScope | { readonly league: League };

const TYPES: Readonly<Record<string, string>> = {
  mode: 'Mode',
  chapter: 'Int!',
  kind: 'BoardKind',
  league: 'League',
  period: 'PeriodKind',
  periodKey: 'String',
  ruleset: 'Int',
  radius: 'Int',
  first: 'Int',
  last: 'Int',
  after: 'String',
  before: 'String',
  fromRank: 'Int',
  followed: 'Boolean',
};

const ENTRY = `rank attempts player { ${NAMED} level meritXp } run { ${RUN_SUMMARY} }`;

export function pageHolding(rank: number): number {
  return Math.ceil(rank / PAGE_ROWS);
}

function rowsAt({ view, page, rank, after, before }: RowRange): [field: string, Variables] {
  if (view === 'AROUND') return ['aroundMe', { radius: AROUND_RADIUS }];
  if (view === 'FOLLOWED') {
    const slice = before ? { last: PAGE_ROWS, before } : { first: PAGE_ROWS, after };
    return ['entries', { followed: true, ...slice }];
  }
  const skipped = ((rank ? pageHolding(rank) : page) - 1) * PAGE_ROWS;
  return ['entries', { first: PAGE_ROWS, fromRank: Math.min(skipped + 1, RANK_MAX) }];
}

function passed(variables: object): string {
  return Object.keys(variables)
    .map((name) => `${name}: $${name}`)
    .join(', ');
}

export interface BoardRequest {
  readonly query: string;
  readonly subscription: string;
  readonly variables: Variables;
}

/** One selection, both to ask for once and to follow. Either gives `{ board }`. */
export function boardRequest(scope: BoardScope, range: RowRange): BoardRequest {
  const root = 'chapter' in scope ? 'leaderboard' : 'commanders';
  const [rows, slice] = rowsAt(range);
  const variables = { ...scope, ...slice };
  const declared = Object.keys(variables).map((name) => `$${name}: ${TYPES[name]}`);
  const document = (operation: string, field: string): string => `
    ${operation} Board(${declared.join(', ')}) {
      board: ${field}(${passed(scope)}) {
        id kind total period { ${PERIOD} }
        rows: ${rows}(${passed(slice)}) {
          nodes { ${ENTRY} }
          pageInfo { hasNextPage hasPreviousPage startCursor endCursor }
        }
        myEntry { percentile ${ENTRY} }
        histogram { from to count mine }
        records(first: ${RECORDS_SHOWN}) { setAt run { ${RUN_SUMMARY} player { ${NAMED} } } }
      }
    }`;
  return {
    query: document('query', root),
    subscription: document('subscription', `${root}Updated`),
    variables,
  };
}
