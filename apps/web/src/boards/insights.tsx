import type { OwnPlaceFragment } from '@chaosforge/client/boards';
import clsx from 'clsx';
import { useTranslations } from 'next-intl';
import { type ReactNode } from 'react';
import { Button } from '@/ui/button';
import { Panel } from '@/ui/panel';
import { Day } from '@/ui/times';
import styles from './insights.module.css';
import { Outcome, PlayerLink, ReplayLink } from './row-parts';
import { RECORDS } from './scope';
import type { Board } from './use-board';
import { useBoardText } from './use-board-text';

interface Props {
  readonly board: Board;
  readonly myEntry: OwnPlaceFragment['myEntry'] | undefined;
}

/** What the board ranks the player by. */
function valueOf({ kind }: Board, { player, run }: NonNullable<Props['myEntry']>): number {
  if (!kind) return player.rating?.value ?? player.meritXp;
  return (kind === 'CLEAR_TIME' ? run.result?.battleTicks : run.result?.score) ?? 0;
}

export function Standing({ board, myEntry }: Props): ReactNode {
  const t = useTranslations('boards.standing');
  const text = useBoardText();
  if (!myEntry) return null;
  const { total, kind, rankedBy } = board;
  const { rank, percentile } = myEntry;
  const playerFigure = rankedBy === 'RATING' ? 'rating' : 'merit';
  return (
    <Panel title={t('title')} className={styles.standing}>
      <p>
        <strong>{t('rank', { rank })}</strong> {t('of', { total })}
      </p>
      <dl>
        <div>
          <dt>{t(kind ? 'best' : playerFigure)}</dt>
          <dd>{text.value(kind, valueOf(board, myEntry))}</dd>
        </div>
        <div>
          <dt>{t('percentile')}</dt>
          <dd>{text.value(null, Math.floor(percentile * 10) / 10)}</dd>
        </div>
      </dl>
    </Panel>
  );
}

export function Histogram({ board, myEntry }: Props): ReactNode {
  const { histogram, kind, rankedBy } = board;
  const t = useTranslations('boards');
  const text = useBoardText();
  const [lowest, highest] = [histogram[0], histogram.at(-1)];
  if (!lowest || !highest || lowest === highest) return null;
  const tallest = Math.max(...histogram.map(({ count }) => count));
  const own = myEntry ? valueOf(board, myEntry) : null;
  // Every entry of a board of times is a clear.
  const marksClears = kind === 'SCORE' && histogram.some(({ cleared }) => cleared > 0);
  return (
    <Panel title={t(`spread.${rankedBy}`)}>
      <div>
        <ol className={styles.bars}>
          {histogram.map(({ from, to, count, cleared }) => {
            const mine = own !== null && own >= from && own < to;
            const range = { from: text.value(kind, from), to: text.value(kind, to - 1) };
            const label = marksClears
              ? t('spread.bucketWithClears', { ...range, count, cleared })
              : t('spread.bucket', { ...range, count });
            return (
              <li key={from} title={label} aria-current={mine || undefined}>
                <span className="visually-hidden">{label}</span>
                {mine && <mark>{t('you')}</mark>}
                {count > 0 && (
                  <i style={{ height: `${(100 * count) / tallest}%` }}>
                    {marksClears && <b style={{ height: `${(100 * cleared) / count}%` }} />}
                  </i>
                )}
              </li>
            );
          })}
        </ol>
        <p className={styles.axis} aria-hidden>
          <span>{text.value(kind, lowest.from)}</span>
          <span>{text.value(kind, highest.to - 1)}</span>
        </p>
        {marksClears && (
          <p className={styles.key} aria-hidden>
            <b /> {t('cleared')}
          </p>
        )}
      </div>
    </Panel>
  );
}

interface RecordsProps extends Pick<Props, 'board'> {
  readonly expanded: boolean;
  readonly setExpanded: (expanded: boolean) => void;
}

export function Records({
  board: { records, kind },
  expanded,
  setExpanded,
}: RecordsProps): ReactNode {
  const t = useTranslations('boards.records');
  const text = useBoardText();
  if (records.length === 0) return null;
  return (
    <Panel title={t('title')}>
      <ol className={styles.records}>
        {records.slice(0, expanded ? undefined : RECORDS.atFirst).map(({ run, setAt }, index) => (
          <li key={run.id} className={clsx(index === 0 && styles.currentRecord)}>
            <div>
              <PlayerLink name={run.player.name} looks={run.player.looks} />
              <Day time={setAt} />
            </div>
            <p className={styles.result}>
              <b>{text.result(kind, run)}</b>
              {!run.result?.cleared && <Outcome run={run} />}
            </p>
            <ReplayLink run={run} name={run.player.name} />
          </li>
        ))}
      </ol>
      {records.length > RECORDS.atFirst && (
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
