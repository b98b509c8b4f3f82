import type { Arguments, Operation } from '@chaosforge/client';
import type { PlayerNameFragment } from '@chaosforge/client/admin';
import clsx from 'clsx';
import { useFormatter, useTranslations } from 'next-intl';
import Link from 'next/link';
import type { ReactNode } from 'react';
import { sendWithRetries } from '@/api/request';
import { GrowingList, type Batch } from '@/boards/growing-list';
import { Panel } from '@/ui/panel';
import styles from './admin.module.css';
import { useAdmin } from './admin-context';

const PAGE_ROWS = 25;

type Load<Item> = (cursor: string | null) => Promise<Batch<Item>>;

/** Loads a list that comes in one answer. */
export function whole<Item, Variables>(
  query: Operation<{ items: readonly Item[] }, Variables>,
  ...[variables]: Arguments<Variables>
): Load<Item> {
  return async () => ({ ...(await sendWithRetries(query, variables)), next: null });
}

/** Loads a list that pages by the id of its last item. */
export function paged<Item extends { id: string }, Variables extends { before?: string | null }>(
  query: Operation<{ items: readonly Item[] }, Variables>,
  variables: NoInfer<Variables>,
): Load<Item> {
  return async (before) => {
    const { items } = await sendWithRetries(query, { ...variables, first: PAGE_ROWS, before });
    return { items, next: items[PAGE_ROWS - 1]?.id ?? null };
  };
}

interface ListPanelProps<Item> {
  readonly title: string;
  readonly actions?: ReactNode;
  /** The list is read again when this changes. */
  readonly filter?: string;
  readonly load: Load<Item>;
  /** Each must give a `Row` with a key. */
  readonly children: (item: Item) => ReactNode;
}

/** A list from the server, which is read again after each staff action. */
export function ListPanel<Item>(props: ListPanelProps<Item>): ReactNode {
  const { title, actions, filter = '', load, children } = props;
  const t = useTranslations('admin');
  return (
    <Panel title={title} actions={actions}>
      <GrowingList key={`${useAdmin().revision} ${filter}`} load={load} empty={t('none')}>
        {(items) => <ul className={styles.rows}>{items.map(children)}</ul>}
      </GrowingList>
    </Panel>
  );
}

interface RowProps {
  readonly head: ReactNode;
  readonly facts?: readonly ReactNode[];
  /** Text that a user wrote. */
  readonly quote?: string;
  /** What stands under it, at its whole width. */
  readonly below?: ReactNode;
  /** Its buttons. */
  readonly children?: ReactNode;
}

export function Row({ head, facts = [], quote, below, children }: RowProps): ReactNode {
  return (
    <li className={styles.row}>
      <div className={styles.about}>
        <p className={styles.head}>{head}</p>
        <p className={styles.facts}>
          {facts.map((fact, index) => fact && <span key={index}>{fact}</span>)}
        </p>
        {quote && (
          <blockquote className={styles.quote} dir="auto">
            {quote}
          </blockquote>
        )}
      </div>
      <div className={styles.actions}>{children}</div>
      {below}
    </li>
  );
}

interface TagProps {
  readonly tone?: 'dim' | 'good' | 'warn' | 'bad';
  readonly children: ReactNode;
}

export function Tag({ tone = 'dim', children }: TagProps): ReactNode {
  return <span className={clsx(styles.tag, `text-${tone}`)}>{children}</span>;
}

export function dossierHref(playerId: string): string {
  return `/admin?tab=players&player=${playerId}`;
}

export function PlayerLink({ player }: { readonly player: PlayerNameFragment | null }): ReactNode {
  if (!player) return null;
  return (
    <Link href={dossierHref(player.id)} prefetch={false}>
      <bdi>{player.name}</bdi>
    </Link>
  );
}

/** A deleted account is told from others by the start of its id. */
export function useDeletedName(): (playerId: string) => string {
  const t = useTranslations('admin');
  return (playerId) => t('player.deleted', { id: playerId.slice(0, 8) });
}

export function useDateTime(): (time: string) => string {
  const format = useFormatter();
  return (time) =>
    format.dateTime(new Date(time), { dateStyle: 'medium', timeStyle: 'short', hour12: false });
}
