import { useFormatter, useTranslations } from 'next-intl';
import { useState, type ReactNode } from 'react';
import { PointsTable, type PointsRow } from '../points-table';
import { RacerName } from '../racer-name';
import { featuredOf, gridOf, runningTotalsOf } from './chart-lines';
import styles from './points-chart.module.css';

const COLOURS = ['#ffcb66', '#7bbcff', '#ff9187', '#7fe0a6', '#cb9cff', '#f3eee2'];

interface ChartRow extends PointsRow {
  readonly id: string;
}

interface PointsChartProps {
  readonly floors: number;
  /** Best first. */
  readonly racers: readonly ChartRow[];
}

/** Each racer's running total by floor, and the same points as a table. */
export function PointsChart({ floors, racers }: PointsChartProps): ReactNode {
  const t = useTranslations('raceRoom.results');
  const format = useFormatter();
  const [pickedId, setPickedId] = useState<string>();
  const grid = gridOf(Math.max(0, ...racers.map(({ points }) => points)));
  const top = Math.max(...grid);
  const featured = featuredOf(racers, COLOURS.length);
  const others = racers.filter((racer) => !featured.includes(racer));
  const numbers = Array.from({ length: floors }, (_, at) => at + 1);
  const across = (floor: number): string => `${(floor / floors) * 100}%`;
  const down = (points: number): string => `${(1 - points / top) * 100}%`;

  function line(racer: ChartRow): ReactNode {
    const totals = runningTotalsOf(racer.parts);
    const colour = COLOURS[featured.indexOf(racer)];
    const faint = pickedId === undefined ? !colour : pickedId !== racer.id;
    return (
      <g
        key={racer.id}
        color={colour}
        data-faint={faint || undefined}
        data-mine={racer.mine || undefined}
      >
        <svg viewBox={`0 0 ${floors} ${top}`} preserveAspectRatio="none">
          <polyline points={totals.map((total, floor) => `${floor},${top - total}`).join(' ')} />
        </svg>
        {colour &&
          totals.map((total, floor) => (
            <circle key={floor} cx={across(floor)} cy={down(total)} r={4} />
          ))}
      </g>
    );
  }

  return (
    <>
      <div className={styles.frame}>
        <svg className={styles.chart} role="img" aria-label={t('chart')}>
          {grid.map((points) => (
            <g key={points}>
              <line x2="100%" y1={down(points)} y2={down(points)} />
              <text x={-10} y={down(points)} dy={4} textAnchor="end">
                {format.number(points)}
              </text>
            </g>
          ))}
          {numbers.map((floor) => (
            <text key={floor} x={across(floor)} y="100%" dy={20} textAnchor="middle">
              {floor}
            </text>
          ))}
          {[...others, ...featured.toReversed()].map(line)}
        </svg>
      </div>
      <ul className={styles.legend}>
        {featured.map((racer, index) => (
          <li key={racer.id}>
            <button
              type="button"
              aria-pressed={pickedId === racer.id}
              onClick={() => setPickedId(pickedId === racer.id ? undefined : racer.id)}
            >
              <i style={{ background: COLOURS[index] }} /> <RacerName racer={racer} />
            </button>
          </li>
        ))}
      </ul>
      <details className={styles.figures}>
        <summary>{t('asTable')}</summary>
        <PointsTable label={t('asTable')} columns={numbers.map(String)} rows={racers} />
      </details>
    </>
  );
}
