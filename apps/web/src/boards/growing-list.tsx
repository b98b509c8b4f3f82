import type { NextPageFragment } from '@chaosforge/client/fragments';
import { useTranslations } from 'next-intl';
import { useEffect, useRef, useState, type ReactNode } from 'react';
import { Refused } from '@/refusal/refused';
import { useTask } from '@/refusal/use-task';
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

export function batchOf<Item>({ nodes, pageInfo }: Connection<Item>): Batch<Item> {
  return { items: nodes, next: pageInfo.hasNextPage ? pageInfo.endCursor : null };
}

interface GrowingListProps<Item> {
  readonly load: (cursor: string | null) => Promise<Batch<Item>>;
  readonly empty: string;
  readonly children: (items: readonly Item[]) => ReactNode;
}

/** Shows the first batch, and adds one at each press. Give it a new `key` to start again. */
export function GrowingList<Item>({ load, empty, children }: GrowingListProps<Item>): ReactNode {
  const t = useTranslations('boards');
  const { run, busy, error } = useTask();
  const [loaded, setLoaded] = useState<Batch<Item>>();

  const loadMore = (): void =>
    run(async () => {
      const { items, next } = await load(loaded?.next ?? null);
      setLoaded({ items: [...(loaded?.items ?? []), ...items], next });
    });

  const begun = useRef(false);
  useEffect(() => {
    if (!begun.current) loadMore();
    begun.current = true;
  });

  return (
    <>
      {!loaded && !error && <Loading />}
      {loaded?.items.length === 0 && <p className="text-dim">{empty}</p>}
      {loaded && loaded.items.length > 0 && children(loaded.items)}
      {error && <Refused error={error} onRetry={loadMore} />}
      {loaded?.next && !error && (
        <Button tone="quiet" aria-disabled={busy} onClick={loadMore}>
          {t('records.older')}
        </Button>
      )}
    </>
  );
}
