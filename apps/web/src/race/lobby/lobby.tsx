import { entryAt } from '@chaosforge/engine';
import { useTranslations } from 'next-intl';
import { Suspense, type ReactNode } from 'react';
import { lazyPart } from '@/ui/lazy-part';
import { Loading } from '@/ui/notice';
import type { LiveRace } from '../live-race';
import { RaceBanner } from '../race-banner';
import type { RaceChapter } from '../race-chapters';
import page from '../race-page.module.css';
import { RaceTerms } from '../race-terms';
import { useRacerName } from '../racer-name';
import { SeriesTable, useSeries } from '../series-table';
import { useRacerMessages } from '../use-racer-messages';
import { HowItWorks } from './how-it-works';
import { Invitation } from './invitation';
import { LobbyActions } from './lobby-actions';
import { Seats } from './seats';

// Only those with a seat need these two.
const RaceDraft = lazyPart(async () => (await import('./race-draft')).RaceDraft);
const TermsForm = lazyPart(async () => (await import('./terms-form')).TermsForm);

interface LobbyProps {
  readonly live: LiveRace;
  readonly chapters: readonly RaceChapter[];
}

/** A race that has not started: a room's, or a quick race that is gathering. */
export function Lobby({ live, chapters }: LobbyProps): ReactNode {
  const t = useTranslations('raceRoom');
  const nameOf = useRacerName();
  const { race, me, code } = live;
  const chapter = entryAt(chapters, race.chapter - 1);
  const canPlay = useRacerMessages();
  const series = useSeries(race);
  const host = race.racers.find((racer) => racer.host);
  return (
    <>
      <RaceBanner chapter={chapter} aside={code === null ? undefined : <Invitation code={code} />}>
        <h1>
          {host
            ? t.rich('roomOf', { name: () => <bdi>{nameOf(host)}</bdi> })
            : t(`kind.${race.kind}`)}
        </h1>
        <RaceTerms race={race} chapter={chapter} />
        <LobbyActions live={live} />
      </RaceBanner>
      <div className={page.columns}>
        <Seats live={live} chapter={chapter} />
        <div className={page.column}>
          <Suspense fallback={<Loading />}>
            {me?.host && <TermsForm live={live} chapters={chapters} />}
            {me && canPlay && (
              <RaceDraft key={race.chapter} live={{ ...live, me }} chapter={chapter} />
            )}
          </Suspense>
          {race.number > 1 ? <SeriesTable race={race} series={series} /> : !me && <HowItWorks />}
        </div>
      </div>
      {me && race.number === 1 && <HowItWorks />}
    </>
  );
}
