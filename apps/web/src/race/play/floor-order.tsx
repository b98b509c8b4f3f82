import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { Glyph } from '@/art';
import { Rank } from '@/boards/rank';
import { Loading } from '@/ui/notice';
import { Panel } from '@/ui/panel';
import type { Racer, SeatedRace } from '../live-race';
import { FloorResult } from '../floor-result';
import type { FloorReport } from './battle/use-floor-report';
import styles from './floor-order.module.css';
import { NameTag } from './name-tag';

interface FloorOrderProps {
  readonly live: SeatedRace;
  readonly floor: number;
  readonly report: FloorReport | undefined;
  readonly onPick: (racer: Racer) => void;
}

/** How the racers came in on one floor, and what each has got for it. */
export function FloorOrder({
  live: { race, me },
  floor,
  report,
  onPick,
}: FloorOrderProps): ReactNode {
  const t = useTranslations('racePlay.order');
  const rows = race.racers
    .flatMap((racer) => {
      const score = report?.racers.get(racer.id)?.score;
      return score ? [{ racer, score }] : [];
    })
    .sort((one, other) => one.score.place - other.score.place);
  return (
    <Panel title={t('title', { floor })}>
      {!report && <Loading />}
      <ol className={styles.order}>
        {rows.map(({ racer, score }, index) => (
          <li
            key={racer.id}
            aria-current={racer.id === me.id || undefined}
            style={{ '--index': index }}
          >
            <button type="button" onClick={() => onPick(racer)}>
              <Rank rank={score.place} />
              <span className={styles.who}>
                <NameTag racer={racer} own={racer.id === me.id} />
                <FloorResult score={score} />
              </span>
              <span className={styles.points}>
                <b>{t('gained', { points: score.points })}</b>
                {t('total', { points: racer.points })}
              </span>
              <Glyph name="satchel" />
            </button>
          </li>
        ))}
      </ol>
      {report && <p className="text-note">{t('hint')}</p>}
    </Panel>
  );
}

interface FloorHeadlineProps {
  readonly live: SeatedRace;
  readonly report: FloorReport | undefined;
  readonly children?: ReactNode;
}

/** The racer's own place and points on the floor. */
export function FloorHeadline({ live, report, children }: FloorHeadlineProps): ReactNode {
  const t = useTranslations('racePlay.order');
  const score = report?.racers.get(live.me.id)?.score;
  return (
    <div className={styles.headline} role="status">
      {score && (
        <p>
          {score.place === 1 && <Glyph name="crown" className="text-warn" />}
          <strong>{t('place', { place: score.place })}</strong>
          <b>{t('gainedLong', { points: score.points })}</b>
        </p>
      )}
      {score && (
        <small>
          <FloorResult score={score} />
          {score.boss && ` · ${t('boss')}`}
        </small>
      )}
      {children}
    </div>
  );
}
