import type { SearchRunsQueryVariables } from '@chaosforge/client/run-search';
import { RANKED_MODES } from '@chaosforge/engine';
import type { Chapter } from '@/boards/chapters';

/** What there is to search by. */
export interface FilterOptions {
  readonly rulesets: readonly number[];
  readonly chapters: readonly Chapter[];
  readonly positions: readonly string[];
  readonly items: readonly string[];
}

/** The arguments of `runs`. One that is left out narrows nothing. */
export type Search = Omit<SearchRunsQueryVariables, 'after'>;

/** Changes one part of the search. An empty value takes it away. */
export type SetFilter = (by: keyof Search, value: string) => void;

/** The search in an address. A value that is not among the options is ignored. */
export function readSearch(query: URLSearchParams, options: FilterOptions): Search {
  const among = <Value>(name: keyof Search, known: readonly Value[]): Value | undefined =>
    known.find((value) => String(value) === query.get(name));
  const player = query.get('player')?.trim();
  return {
    ruleset: among('ruleset', options.rulesets),
    chapter: among(
      'chapter',
      options.chapters.map(({ chapter }) => chapter),
    ),
    mode: among('mode', RANKED_MODES),
    player: player === '' ? undefined : player,
    position: among('position', options.positions),
    item: among('item', options.items),
    cleared: among('cleared', [true, false]),
  };
}
