import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { Glyph } from '@/art';
import { Button } from '@/ui/button';
import { useKeys } from '@/ui/use-keys';
import { byPlace, type Racer, type SeatedRace } from '../live-race';
import { NameTag } from './name-tag';
import styles from './race-bar.module.css';

const GLYPHS = { committed: 'check', silent: 'pause', choosing: 'clock' } as const;

function stateOf({ committed, silent }: Racer): keyof typeof GLYPHS {
  if (committed) return 'committed';
  return silent ? 'silent' : 'choosing';
}

/** The bar that stays at the top of the window all through a race. */
export function RaceBar({ children }: { readonly children: ReactNode }): ReactNode {
  return (
    <div className={styles.bar} data-own-header>
      {children}
    </div>
  );
}

interface FieldProps {
  readonly live: SeatedRace;
  readonly onOpen: () => void;
}

/** As many of the leaders as fit, and the button that opens the whole standings. */
export function Field({ live: { race, me }, onOpen }: FieldProps): ReactNode {
  const t = useTranslations();
  const racing = byPlace(race.racers).filter(({ fate }) => fate === 'RACING');
  const ready = racing.filter(({ committed }) => committed).length;
  useKeys({ t: onOpen });
  return (
    <>
      <ol className={styles.racers} aria-label={t('race.standings')}>
        {racing.map((racer) => (
          <li
            key={racer.id}
            aria-current={racer.id === me.id || undefined}
            data-state={stateOf(racer)}
          >
            <Glyph name={GLYPHS[stateOf(racer)]} label={t(`race.state.${stateOf(racer)}`)} />
            <NameTag racer={racer} own={racer.id === me.id} />
            {racer.place !== null && <b>{racer.points}</b>}
          </li>
        ))}
      </ol>
      {race.status === 'RACING' && (
        <span className={styles.ready}>
          {t('racePlay.ready', { ready, racers: racing.length })}
        </span>
      )}
      <Button
        size="small"
        tone="quiet"
        className={styles.own}
        title={`${t('race.standings')} (T)`}
        onClick={onOpen}
      >
        <Glyph name="trophy" label={t('race.standings')} />
        {me.place !== null && t('racePlay.standing', { place: me.place, points: me.points })}
      </Button>
    </>
  );
}
