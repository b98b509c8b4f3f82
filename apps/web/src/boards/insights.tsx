import clsx from 'clsx';
import { useFormatter, useTranslations } from 'next-intl';
import { useState, type ReactNode } from 'react';
import { Button } from '@/ui/button';
import { Panel } from '@/ui/panel';
import styles from './insights.module.css';
import { Outcome, PlayerLink, ReplayLink } from './row-parts';
import type { Board } from './use-board';
import { useBoardText } from './use-board-text';

const RECORDS_AT_FIRST = 5;

interface Props {
  readonly board: Board;
}

export function Standing({ board: { myEntry, total, kind, rankedBy } }: Props): ReactNode {
  const t = useTranslations('boards.standing');
  const text = useBoardText();
  if (!myEntry) return null;
  const { rank, percentile, player, run } = myEntry;
  const playerFigure = rankedBy === 'RATING' ? 'rating' : 'merit';
  return (
    <Panel title={t('title')} className={styles.standing}>
      <p>
        <strong>{t('rank', { rank })}</strong> {t('of', { total })}
      </p>
      <dl>
        <div>
          <dt>{t(kind ? 'best' : playerFigure)}</dt>
          <dd>
            {kind
              ? text.result(kind, run)
              : text.value(null, player.rating?.value ?? player.meritXp)}
          </dd>
        </div>
        <div>
          <dt>{t('percentile')}</dt>
          <dd>{text.value(null, Math.floor(percentile * 10) / 10)}</dd>
        </div>
      </dl>
    </Panel>
  );
}

export function Histogram({ board: { histogram, kind, rankedBy } }: Props): ReactNode {
  const t = useTranslations('boards');
  const text = useBoardText();
  const [lowest, highest] = [histogram[0], histogram.at(-1)];
  if (!lowest || !highest || lowest === highest) return null;
  const tallest = Math.max(...histogram.map(({ count }) => count));
  return (
    <Panel title={t(`spread.${rankedBy}`)}>
      <div>
        <ol className={styles.bars}>
          {histogram.map(({ from, to, count, mine }) => {
            const range = { from: text.value(kind, from), to: text.value(kind, to - 1) };
            const label = t('spread.bucket', { ...range, count });
            return (
              <li key={from} title={label} aria-current={mine || undefined}>
                <span className="visually-hidden">{label}</span>
                {mine && <mark>{t('you')}</mark>}
                {count > 0 && <i style={{ height: `${(100 * count) / tallest}%` }} />}
              </li>
            );
          })}
        </ol>
        <p className={styles.axis} aria-hidden>
          <span>{text.value(kind, lowest.from)}</span>
          <span>{text.value(kind, highest.to - 1)}</span>
        </p>
      </div>
    </Panel>
  );
}

export function Records({ board: { records, kind } }: Props): ReactNode {
  const t = useTranslations('boards.records');
  const text = useBoardText();
  const format = useFormatter();
  const [expanded, setExpanded] = useState(false);
  if (records.length === 0) return null;
  return (
    <Panel title={t('title')}>
      <ol className={styles.records}>
        {records.slice(0, expanded ? undefined : RECORDS_AT_FIRST).map(({ run, setAt }, index) => (
          <li key={run.id} className={clsx(index === 0 && styles.currentRecord)}>
            <div>
              <PlayerLink name={run.player.name} looks={run.player.looks} />
              <time dateTime={setAt}>
                {format.dateTime(new Date(setAt), { dateStyle: 'medium' })}
              </time>
            </div>
            <p className={styles.result}>
              <b>{text.result(kind, run)}</b>
              {!run.result?.cleared && <Outcome run={run} />}
            </p>
            <ReplayLink run={run} name={run.player.name} />
          </li>
        ))}
      </ol>
      {records.length > RECORDS_AT_FIRST && (
        <Button
          tone="quiet"
          size="small"
          aria-expanded={expanded}
          onClick={() => setExpanded(!expanded)}
        >
          {t(expanded ? 'fewer' : 'older')}
        </Button>
      )}
    </Panel>
  );
}
