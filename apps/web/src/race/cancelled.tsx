import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import type { Chapter } from '@/boards/chapters';
import { LinkButton } from '@/ui/button';
import type { Race } from './live-race';
import { RaceBanner } from './race-banner';
import { raceHref } from './race-href';
import styles from './race-page.module.css';

export function Cancelled(props: { readonly race: Race; readonly chapter: Chapter }): ReactNode {
  const t = useTranslations('raceRoom');
  const { keys, previousRaceId } = props.race;
  const stage = keys.length > 0 ? 'race' : 'lobby';
  return (
    <RaceBanner chapter={props.chapter}>
      <h1>{t(`cancelled.${stage}.title`)}</h1>
      <p>{t(`cancelled.${stage}.text`)}</p>
      <div className={styles.buttons}>
        <LinkButton tone="brass" href="/race" prefetch={false}>
          {t('findRace')}
        </LinkButton>
        {previousRaceId && (
          <LinkButton href={raceHref({ id: previousRaceId })} prefetch={false}>
            {t('previous')}
          </LinkButton>
        )}
      </div>
    </RaceBanner>
  );
}
