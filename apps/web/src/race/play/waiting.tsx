import type { RunState } from '@chaosforge/engine';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { Glyph } from '@/art';
import { SquadView } from '@/run-view';
import type { SeatedRace } from '../live-race';
import { RacerName } from '../racer-name';
import styles from './race-screen.module.css';

interface WaitingProps {
  readonly live: SeatedRace;
  readonly state: RunState;
}

/** What a racer sees between their commit and the end of the phase. */
export function Waiting({ live: { race, me }, state }: WaitingProps): ReactNode {
  const t = useTranslations('racePlay.waiting');
  const awaited = race.racers.filter(
    ({ id, fate, committed, silent }) => id !== me.id && fate === 'RACING' && !committed && !silent,
  );
  const done = state.phase === 'shop' ? 'fight' : 'bless';
  return (
    <>
      <div className={styles.waiting} role="status">
        <h2>
          <Glyph name={me.committed ? 'check' : 'upload'} /> {t(me.committed ? done : 'sending')}
        </h2>
        {awaited.length > 0 && (
          <>
            <p>{t('for')}</p>
            <ul aria-label={t('for')}>
              {awaited.map((racer) => (
                <li key={racer.id}>
                  <RacerName racer={racer} />
                </li>
              ))}
            </ul>
          </>
        )}
      </div>
      <SquadView state={state} />
    </>
  );
}
