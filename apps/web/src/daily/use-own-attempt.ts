import { ReadOwnAttempt, WatchAttempt, type AttemptFragment } from '@chaosforge/client/daily';
import { request } from '@/api/request';
import { useSession } from '@/api/session';
import { useSource, useSubscription, type QueryState, type Source } from '@/api/use-query';
import { useKeptForBack } from '@/shell/kept-for-back';

/** The player's attempt at a day, followed to its verdict. Its data is null if they have none. */
export function useOwnAttempt(day: string): QueryState<AttemptFragment | null> {
  const { me } = useSession();
  const source: Source<AttemptFragment | null> = ({ next, error }) =>
    void request(ReadOwnAttempt, { day }).then(({ daily }) => next(daily?.myRun ?? null), error);
  const name = `attempt ${day} ${me?.id}`;
  const query = useKeptForBack(name, useSource(me ? source : null, name));
  const read = me === null ? null : query.data;
  const pending = read?.status === 'PLAYING' || read?.status === 'QUEUED';
  const live = useSubscription(pending ? WatchAttempt : null, { id: read?.id ?? '' });
  return { ...query, data: (pending && live.data?.runUpdated) || read };
}
