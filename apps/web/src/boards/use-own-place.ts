import {
  ReadOwnPlace,
  type OwnPlaceFragment,
  type ReadOwnPlaceQueryVariables,
} from '@chaosforge/client/boards';
import { useState } from 'react';
import { request } from '@/api/request';
import { useSession } from '@/api/session';
import { useSource, type QueryState, type Source } from '@/api/use-query';
import { useKeptForBack } from '@/shell/kept-for-back';
import type { RowRange } from './address';
import { PAGE_ROWS, type BoardScope } from './scope';

function variablesOf(scope: BoardScope, range: RowRange): ReadOwnPlaceQueryVariables {
  const { view, after, before } = range;
  const byChapter = 'chapter' in scope;
  const slice = before ? { last: PAGE_ROWS, before } : { first: PAGE_ROWS, after };
  return {
    ...scope,
    byChapter,
    byMerit: !byChapter && !scope.rated,
    around: view === 'AROUND',
    ...(view === 'FOLLOWED' && { followed: true, ...slice }),
  };
}

/** The player's entry, and the rows of their own views. It is read again when `changes` grows. */
export function useOwnPlace(
  scope: BoardScope | null,
  range: RowRange,
  changes: number,
): QueryState<OwnPlaceFragment | undefined> {
  const playerId = useSession().me?.id;
  const variables = scope && playerId ? variablesOf(scope, range) : null;
  const source: Source<OwnPlaceFragment | undefined> | null =
    variables &&
    (({ next, error }) =>
      void request(ReadOwnPlace, variables).then(
        (data) => next(data.leaderboard ?? data.commanders ?? data.ratings),
        error,
      ));

  const [readAt, setReadAt] = useState(changes);
  const query = useSource(source, [playerId, variables], { revision: readAt });
  // One read at a time: on a slow line each would be overtaken by the next, and none be shown.
  if (!query.loading && readAt !== changes) setReadAt(changes);

  const kept = useKeptForBack(`place ${JSON.stringify([playerId, variables])}`, query);
  return variables ? kept : { ...kept, data: undefined };
}
