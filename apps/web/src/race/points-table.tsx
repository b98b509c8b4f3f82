import { useFormatter, useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { Rank } from '@/boards/rank';
import styles from './points-table.module.css';
import type { Named } from './name-of-racer';
import { RacerName } from './racer-name';

export interface PointsRow extends Named {
  readonly place: number | null;
  readonly points: number;
  /** What the total is made of: one for each column, or none where the racer took no part. */
  readonly parts: readonly (number | null)[];
  readonly mine: boolean;
}

interface PointsTableProps {
  readonly label: string;
  readonly columns: readonly string[];
  readonly rows: readonly PointsRow[];
}

/** Points by floor, or by race. */
export function PointsTable({ label, columns, rows }: PointsTableProps): ReactNode {
  const t = useTranslations('raceRoom.column');
  const format = useFormatter();
  const figure = (points: number | null = null): string =>
    points === null ? '–' : format.number(points);
  return (
    <div className={styles.scroller} role="group" aria-label={label} tabIndex={0}>
      <table className={styles.table}>
        <thead>
          <tr>
            <th>
              <span className="visually-hidden">{t('place')}</span>
            </th>
            <th className={styles.racer}>{t('racer')}</th>
            {columns.map((column) => (
              <th key={column}>{column}</th>
            ))}
            <th>{t('total')}</th>
          </tr>
        </thead>
        <tbody>
          {rows.map((row, index) => (
            <tr key={index} aria-current={row.mine || undefined}>
              <td>{row.place === null ? '–' : <Rank rank={row.place} />}</td>
              <th scope="row" className={styles.racer}>
                <RacerName racer={row} />
              </th>
              {columns.map((column, at) => (
                <td key={column}>{figure(row.parts[at])}</td>
              ))}
              <td>{figure(row.points)}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
