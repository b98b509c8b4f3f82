import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import type { Chapter } from '@/boards/chapters';
import { LinkButton } from '@/ui/button';
import { Notice } from '@/ui/notice';
import { Panel } from '@/ui/panel';
import type { LiveRace } from './live-race';
import { RaceBanner, RaceClock } from './race-banner';
import { RaceTerms } from './race-terms';
import { Standings } from './standings';

interface SpectatorProps {
  readonly live: LiveRace;
  readonly chapter: Chapter;
}

/** A race under way, for whoever is not racing in it. */
export function Spectator({ live, chapter }: SpectatorProps): ReactNode {
  const t = useTranslations('raceRoom');
  const run = useTranslations('run');
  const { race, me, code } = live;
  const racing = race.racers.filter(({ fate }) => fate === 'RACING');
  const ready = racing.filter(({ committed }) => committed).length;
  const findRace = (
    <LinkButton size="small" href="/race" prefetch={false}>
      {t('findRace')}
    </LinkButton>
  );
  return (
    <>
      <RaceBanner chapter={chapter}>
        <h1>{run('floorOf', { floor: race.floor, floors: race.floors })}</h1>
        <RaceTerms race={race} chapter={chapter} />
        <p>
          <RaceClock live={live} /> {race.phase && t(`watch.${race.phase}`)}
        </p>
      </RaceBanner>
      {me && me.fate !== 'RACING' ? (
        <Notice tone="warn" action={findRace}>
          {t(`watch.${me.fate}`)}
        </Notice>
      ) : (
        code !== null && <Notice>{t('watch.late')}</Notice>
      )}
      <Panel
        title={t('watch.title')}
        actions={<b>{t('watch.ready', { ready, count: racing.length })}</b>}
      >
        <Standings live={live} />
      </Panel>
    </>
  );
}
