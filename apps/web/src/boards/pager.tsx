import type { EntryPageFragment, OwnPlaceFragment } from '@chaosforge/client/boards';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { Glyph } from '@/art';
import { Button } from '@/ui/button';
import type { RowRange } from './address';
import styles from './board.module.css';
import { pageHolding } from './scope';

/** Only the followed are paged by cursor. The other views go by rank. */
type FollowedPage = NonNullable<OwnPlaceFragment['followed']>;

interface PagerProps {
  readonly rows: EntryPageFragment & Partial<FollowedPage>;
  readonly view: RowRange['view'];
  readonly go: (range: Partial<RowRange>) => void;
}

export function Pager({ rows: { span, pageInfo }, view, go }: PagerProps): ReactNode {
  const t = useTranslations('boards.pager');
  if (!span) return null;
  const { from, to, total } = span;
  const { startCursor, endCursor } = pageInfo ?? {};
  const [hasPreviousPage, hasNextPage] = [from > 1, to < total];
  if (!hasPreviousPage && !hasNextPage) return null;

  const pageOf = (rank: number): Partial<RowRange> => ({ view: 'ALL', page: pageHolding(rank) });
  const [previous, next] =
    view === 'FOLLOWED'
      ? [{ before: startCursor ?? undefined }, { after: endCursor ?? undefined }]
      : [pageOf(from - 1), pageOf(to + 1)];
  // Not `disabled`, which would drop the keyboard's focus on reaching either end.
  const buttonProps = (possible: boolean, range: Partial<RowRange>): object => ({
    'aria-disabled': !possible,
    onClick: () => possible && go(range),
  });

  return (
    <nav className={styles.pager} aria-label={t('label')} data-repeatable>
      <Button size="small" {...buttonProps(hasPreviousPage, view === 'FOLLOWED' ? {} : pageOf(1))}>
        {t('top')}
      </Button>
      <Button size="small" aria-label={t('previous')} {...buttonProps(hasPreviousPage, previous)}>
        <Glyph name="previous" />
      </Button>
      <span role="status">{t('range', { from, to, total })}</span>
      <Button size="small" aria-label={t('next')} {...buttonProps(hasNextPage, next)}>
        <Glyph name="next" />
      </Button>
    </nav>
  );
}

interface JumpToRankProps {
  readonly total: number;
  readonly onJump: (rank: number) => void;
}

/** A rank past the end leads to the last. */
export function JumpToRank({ total, onJump }: JumpToRankProps): ReactNode {
  const t = useTranslations('boards.pager');
  return (
    <form
      className={styles.jump}
      action={(form) => onJump(Math.min(Number(form.get('rank')), total))}
    >
      <input
        name="rank"
        type="number"
        min={1}
        required
        aria-label={t('jump')}
        placeholder={t('jump')}
      />
      <Button type="submit" size="small" aria-label={t('go')}>
        <Glyph name="search" />
      </Button>
    </form>
  );
}
