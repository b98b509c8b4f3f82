import { useTranslations } from 'next-intl';
import { Suspense, type ReactNode } from 'react';
import { Glyph } from '@/art';
import { Lane } from './lazy-parts';
import { Name, Place } from './name';
import type { Row } from './rows';
import styles from './standings.module.css';
import type { FloorFights } from './use-fights';
import { useGlidingRows } from './use-gliding-rows';
import { racerOf, type Moment } from './use-moment';

function Mark({ moment, row }: { readonly moment: Moment; readonly row: Row }): ReactNode {
  const t = useTranslations();
  const racer = racerOf(moment, row.id);
  if (row.left || (moment.caughtUp && racer?.fate === 'LEFT')) {
    return <Glyph name="retreat" label={t('race.state.LEFT')} />;
  }
  if (moment.caughtUp && moment.live.race.status === 'RACING') {
    if (racer?.silent) return <Glyph name="pause" label={t('race.state.silent')} />;
    const ready = <Glyph name="check" className="text-good" label={t('race.state.committed')} />;
    return racer?.committed && ready;
  }
  if (row.fighting) return <Glyph name="fight" label={t('broadcast.fighting')} />;
  const lost = <Glyph name="skull" className="text-bad" label={t('battle.verdict.fallen')} />;
  return row.finish?.won === false && lost;
}

function Climb({ climbed = 0 }: Row): ReactNode {
  const t = useTranslations('broadcast');
  if (climbed === 0) return null;
  const [way, places] = [climbed > 0 ? 'up' : 'down', Math.abs(climbed)] as const;
  return (
    <small className={styles.climb} data-way={way} role="img" aria-label={t(way, { places })}>
      {places}
    </small>
  );
}

interface StandingsProps {
  readonly moment: Moment;
  readonly fights?: FloorFights;
  /** The racer whom the spectator follows. */
  readonly picked?: string;
  /** Makes each row a button. */
  readonly onPick?: (id: string) => void;
}

/** The standings as of the spectator's moment. */
export function Standings({ moment, fights, picked, onPick }: StandingsProps): ReactNode {
  const t = useTranslations();
  const { rows, floor } = moment;
  const list = useGlidingRows(rows.map(({ id }) => id).join());
  return (
    <ol
      ref={list}
      className={styles.standings}
      style={{ '--count': rows.length }}
      aria-label={t('race.standings')}
    >
      {rows.map((row) => {
        const { id, place, points, gained, fighting, left } = row;
        const fight = fighting && fights?.get(id);
        const cells = (
          <>
            <Suspense>{floor && fight && <Lane {...{ moment, floor, fight }} />}</Suspense>
            <Place place={place} />
            <span className={styles.who}>
              <Name moment={moment} id={id} />
              <Climb {...row} />
            </span>
            {gained !== undefined && (
              <small className={styles.gained}>{t('broadcast.gained', { points: gained })}</small>
            )}
            <span className={styles.mark}>
              <Mark moment={moment} row={row} />
            </span>
            <b className={styles.points}>{points}</b>
          </>
        );
        return (
          <li key={id} data-left={left || undefined}>
            {onPick ? (
              <button type="button" aria-pressed={id === picked} onClick={() => onPick(id)}>
                {cells}
              </button>
            ) : (
              <div>{cells}</div>
            )}
          </li>
        );
      })}
    </ol>
  );
}
