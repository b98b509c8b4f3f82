import { TICKS_PER_SECOND, type RunState } from '@chaosforge/engine';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { Glyph } from '@/art';
import { Panel } from '@/ui/panel';
import styles from './result-view.module.css';
import { useRunName } from './use-run-name';

/** How a racer's run ended. It has no score to show: a race is decided floor by floor. */
export function RaceResult({ state }: { readonly state: RunState }): ReactNode {
  const t = useTranslations('race.run');
  const { outcomes, floorsWon, ticket } = state;
  const name = useRunName()(ticket);
  const finished = outcomes.length === ticket.floors;
  return (
    <div className={styles.result}>
      <div className={styles.headline}>
        <Glyph name={finished ? 'medal' : 'retreat'} size={56} />
        <h2>{t(finished ? 'finished' : 'left')}</h2>
        <p>{name}</p>
      </div>
      <Panel title={t('floorsWon', { won: floorsWon, floors: ticket.floors })}>
        <dl className={styles.terms}>
          {outcomes.map(({ won, ticks, foeHpLeft }, index) => (
            <div key={index}>
              <dt>{t('floor', { floor: index + 1 })}</dt>
              <dd className={won ? 'text-good' : 'text-bad'}>
                {won
                  ? t('won', { seconds: ticks / TICKS_PER_SECOND })
                  : t('lost', { percent: foeHpLeft / 10 })}
              </dd>
            </div>
          ))}
        </dl>
      </Panel>
    </div>
  );
}
