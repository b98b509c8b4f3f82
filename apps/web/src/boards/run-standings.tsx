import { ReadRunRanks } from '@chaosforge/client/run-ranks';
import { MODES } from '@chaosforge/engine';
import { useTranslations } from 'next-intl';
import Link from 'next/link';
import type { ReactNode } from 'react';
import { useQuery } from '@/api/use-query';
import { boardHref, isOnChapterBoard } from './board-name';
import styles from './run-standings.module.css';
import { useBoardText } from './use-board-text';

/** Where a verified run leaves its player on each board of its chapter. */
export function RunStandings({ runId }: { readonly runId: string }): ReactNode {
  const t = useTranslations('boards');
  const text = useBoardText();
  const { data } = useQuery(ReadRunRanks, { id: runId });
  const standings = (data?.run?.standings ?? [])
    .filter(isOnChapterBoard)
    .flatMap(({ rank, run, board }) => {
      const { kind, mode, period } = board;
      // A Daily shows only its day's boards. A clear time shows only if this run set it.
      if (MODES[mode].hasDayBoard && period.kind !== 'DAY') return [];
      const improved = run.id === runId;
      return kind === 'SCORE' || improved ? { rank, improved, board } : [];
    });
  if (standings.length === 0) return null;

  return (
    <ul className={styles.standings} aria-label={t('standing.title')}>
      {standings.map(({ rank, improved, board }) => (
        <li key={board.id}>
          <Link href={boardHref(board, { view: 'AROUND' })} prefetch={false} data-best={improved}>
            <small>
              {t(`kind.${board.kind}`)} · {t(`period.${board.period.kind}`)}
            </small>
            <span>
              <strong>{t('standing.rank', { rank })}</strong>{' '}
              {t('standing.of', { total: board.total })}
            </span>
            {rank * 2 <= board.total && <small>{text.topShare(rank, board.total)}</small>}
            <em>{t(improved ? 'standing.improved' : 'standing.held')}</em>
          </Link>
        </li>
      ))}
    </ul>
  );
}
