import { TICKS_PER_SECOND } from '@chaosforge/engine';
import { useFormatter, useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { Glyph } from '@/art';
import type { FloorPace, Pace } from './pace';
import styles from './pace.module.css';

interface PaceTableProps {
  readonly pace: Pace;
  /** The floors to show, counted from 1. By default all of them. */
  readonly floors?: readonly number[];
}

export function PaceTable({ pace: { name, rows }, floors }: PaceTableProps): ReactNode {
  const t = useTranslations('coach.pace');
  const format = useFormatter();
  return (
    <table className={styles.table} aria-label={t('title')}>
      <thead>
        <tr>
          <th scope="col">{t('floor')}</th>
          <th scope="col">{t('you')}</th>
          <th scope="col" className={styles.name}>
            <bdi>{name ?? t('original')}</bdi>
          </th>
          <th scope="col">{t('gap')}</th>
        </tr>
      </thead>
      <tbody>
        {(floors ?? rows.map((_, index) => index + 1)).map((floor) => {
          const { own = null, rival = null, gap = null } = rows[floor - 1] ?? {};
          return (
            <tr key={floor}>
              <th scope="row">{format.number(floor)}</th>
              <FloorCell pace={own} />
              <FloorCell pace={rival} />
              <td className={gap ? (gap > 0 ? 'text-good' : 'text-bad') : undefined} data-gap={gap}>
                {gap !== null && format.number(gap, { signDisplay: 'exceptZero' })}
              </td>
            </tr>
          );
        })}
      </tbody>
    </table>
  );
}

function FloorCell({ pace }: { readonly pace: FloorPace | null }): ReactNode {
  const t = useTranslations();
  const format = useFormatter();
  if (!pace) return <td>–</td>;
  return (
    <td data-score={pace.score}>
      {format.number(pace.score)}{' '}
      <small>
        {pace.won ? (
          t('battle.seconds', { seconds: Math.round(pace.ticks / TICKS_PER_SECOND) })
        ) : (
          <Glyph name="skull" label={t('coach.pace.lost')} />
        )}
      </small>
    </td>
  );
}
