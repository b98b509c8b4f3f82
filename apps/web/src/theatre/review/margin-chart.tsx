import { useFormatter, useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { Glyph } from '../../art';
import styles from './margin-chart.module.css';
import { toneOf, usePercent } from './margin-figure';
import { BREAK_EVEN, type MarginScale } from './margin-scale';
import type { ReviewedFloor } from './reviewed-floor';

interface MarginChartProps {
  readonly label: string;
  readonly floors: readonly ReviewedFloor[];
  /** How many floors it has room for, and how many of those will be filled in. */
  readonly length: number;
  readonly total: number;
  readonly scale: MarginScale;
  /** These count floors from 0. */
  readonly picked: number;
  readonly marked?: readonly number[];
  readonly onPick: (index: number) => void;
}

/** The margin by floor, as bars that rise from the line at which the squad just wins, or hang below it. */
export function MarginChart(props: MarginChartProps): ReactNode {
  const { label, floors, length, total, scale, picked, marked = [], onPick } = props;
  const t = useTranslations('theatre.review');
  const floorLabel = useTranslations('theatre.compare')('floor');
  const format = useFormatter();
  const percent = usePercent();
  const at = (margin: number): string => `${scale.heightOf(margin).toFixed(1)}%`;
  return (
    <div className={styles.chart} style={{ '--even': at(BREAK_EVEN), '--floors': length }}>
      <div className={styles.axis} aria-hidden>
        {scale.grid.map((margin) => (
          <span key={margin} style={{ bottom: at(margin) }}>
            {percent(margin)}
            {margin === BREAK_EVEN && <b>{t('justWins')}</b>}
          </span>
        ))}
        <span className={styles.floorLabel}>{floorLabel}</span>
      </div>
      <div className={styles.plot}>
        <div className={styles.grid} aria-hidden>
          {scale.grid.map((margin) => (
            <i key={margin} style={{ bottom: at(margin) }} />
          ))}
          <BossLine {...props} />
        </div>
        <ol className={styles.floors} aria-label={label}>
          {Array.from({ length }, (_, index) => {
            const floor = floors[index];
            const number = (
              <span className={styles.number} aria-hidden>
                {marked.includes(index) && <Glyph name="warning" />}
                {format.number(index + 1)}
              </span>
            );
            return floor ? (
              <li key={index}>
                <button type="button" aria-current={index === picked} onClick={() => onPick(index)}>
                  <Column floor={floor} at={at} />
                  {number}
                  <Reading floor={floor} number={index + 1} />
                </button>
              </li>
            ) : (
              <li key={index} data-pending={index < total ? '' : undefined} aria-hidden>
                {number}
              </li>
            );
          })}
        </ol>
      </div>
    </div>
  );
}

interface ColumnProps {
  readonly floor: ReviewedFloor;
  readonly at: (margin: number) => string;
}

function Column({ floor: { margin, whole }, at }: ColumnProps): ReactNode {
  const format = useFormatter();
  const { bestMargin = margin, bossMargin = null } = whole ?? {};
  const heights = { '--played': at(margin), '--best': at(bestMargin) };
  return (
    <span className={styles.column} style={heights} data-tone={toneOf(margin)} aria-hidden>
      <i className={styles.played} />
      {bestMargin > margin && <i className={styles.best} />}
      {bossMargin !== null && <i className={styles.boss} style={{ bottom: at(bossMargin) }} />}
      <span className={styles.figures}>
        {bestMargin > margin && <small className="text-warn">{format.number(bestMargin)}</small>}
        <b className={`text-${toneOf(margin)}`}>{format.number(margin)}</b>
      </span>
    </span>
  );
}

/** A column in words, for a screen reader. */
function Reading({ floor, number }: { floor: ReviewedFloor; number: number }): ReactNode {
  const t = useTranslations();
  const percent = usePercent();
  const { margin, whole } = floor;
  const parts = [
    `${t('battle.floor', { floor: number })}: ${t('theatre.review.margin')} ${percent(margin)}`,
    whole && `${t('theatre.review.best')} ${percent(whole.bestMargin)}`,
    whole?.bossMargin != null && `${t('theatre.review.nextBoss')} ${percent(whole.bossMargin)}`,
  ];
  return <span className="visually-hidden">{parts.filter(Boolean).join(' · ')}</span>;
}

/** It breaks after each boss, since from there on it is about another. */
function BossLine({ floors, length, scale }: MarginChartProps): ReactNode {
  const path = floors.map(({ whole }, index) => {
    if (whole?.bossMargin == null) return '';
    const goesOn = floors[index - 1]?.whole?.bossFloor === whole.bossFloor;
    return `${goesOn ? 'L' : 'M'}${index + 0.5} ${(100 - scale.heightOf(whole.bossMargin)).toFixed(1)}`;
  });
  return (
    <svg viewBox={`0 0 ${length} 100`} preserveAspectRatio="none">
      <path d={path.join('')} />
    </svg>
  );
}

export function MarginLegend(): ReactNode {
  const t = useTranslations('theatre.review');
  return (
    <ul className={styles.legend}>
      <li data-tone="good">
        <i className={styles.played} /> {t('played')}
      </li>
      <li>
        <i className={styles.best} /> {t('best')}
      </li>
      <li>
        <i className={styles.boss} /> {t('nextBoss')}
      </li>
    </ul>
  );
}
