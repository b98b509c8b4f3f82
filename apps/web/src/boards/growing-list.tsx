import type { NextPageFragment } from '@chaosforge/client/fragments';
import { useTranslations } from 'next-intl';
import { useEffect, useRef, type ReactNode } from 'react';
import { Refused } from '@/refusal/refused';
import { useTask } from '@/refusal/use-task';
import { useKeptState } from '@/shell/kept-for-back';
import { Button } from '@/ui/button';
import { Loading } from '@/ui/notice';

export interface Batch<Item> {
  readonly items: readonly Item[];
  /** Where the next batch starts, or null after the last. */
  readonly next: string | null;
}

interface Connection<Item> {
  readonly nodes: readonly Item[];
  readonly pageInfo: NextPageFragment;
}

export function batchOf<Item>(connection: Connection<Item> | undefined): Batch<Item> {
  if (!connection) return { items: [], next: null };
  const { nodes, pageInfo } = connection;
  return { items: nodes, next: pageInfo.hasNextPage ? pageInfo.endCursor : null };
}

export interface ListSource<Item> {
  readonly load: (cursor: string | null) => Promise<Batch<Item>>;
  /** What to show until the first batch has been loaded. */
  readonly first?: Batch<Item>;
  /** With a name, the back button finds the list as long as it was left. */
  readonly name?: string;
}

interface GrowingListProps<Item> extends ListSource<Item> {
  readonly empty: string;
  readonly children: (items: readonly Item[]) => ReactNode;
}

/** A search reads only so many rows at a time, so an empty batch need not be its end. */
async function nextItems<Item>(
  load: ListSource<Item>['load'],
  cursor: string | null,
): Promise<Batch<Item>> {
  const batch = await load(cursor);
  return batch.items.length === 0 && batch.next ? nextItems(load, batch.next) : batch;
}

/** Shows the first batch, and adds one at each press. Give it a new `key` to start again. */
export function GrowingList<Item>(props: GrowingListProps<Item>): ReactNode {
  const { load, first, name, empty, children } = props;
  const t = useTranslations('boards');
  const { run, busy, error } = useTask();
  const [loaded, setLoaded] = useKeptState<Batch<Item> | undefined>(name, undefined);

  const loadMore = (): void =>
    run(async () => {
      const { items, next } = await nextItems(load, loaded?.next ?? null);
      setLoaded({ items: [...(loaded?.items ?? []), ...items], next });
    });

  const begun = useRef(false);
  useEffect(() => {
    if (!begun.current && !loaded) loadMore();
    begun.current = true;
  });

  const shown = loaded ?? (first?.items.length === 0 && first.next ? undefined : first);
  return (
    <>
      {!shown && !error && <Loading />}
      {shown?.items.length === 0 && <p className="text-dim">{empty}</p>}
      {shown && shown.items.length > 0 && children(shown.items)}
      {error && <Refused error={error} onRetry={loadMore} />}
      {shown?.next && !error && (
        <Button tone="quiet" aria-disabled={busy} onClick={loadMore}>
          {t('records.older')}
        </Button>
      )}
    </>
  );
}
