import { ReadRaceResults } from '@chaosforge/client/races';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { useQuery } from '@/api/use-query';
import { Glyph } from '@/art';
import { StreamButton } from '@/broadcast/stream-button';
import { compareHref } from '@/theatre/compare-href';
import { LinkButton } from '@/ui/button';
import { Loading } from '@/ui/notice';
import { Panel } from '@/ui/panel';
import { byPlace, type LiveRace, type Racer } from '../live-race';
import { RaceBanner } from '../race-banner';
import type { RaceChapter } from '../race-chapters';
import { replayHref } from '../race-href';
import page from '../race-page.module.css';
import { RaceRefused } from '../race-refused';
import { RaceTerms } from '../race-terms';
import { useRacerName } from '../racer-name';
import { RatingChange } from '../rating-change';
import { SeriesTable, SeriesWinner, useSeries } from '../series-table';
import { Standings } from '../standings';
import { OwnRating } from './own-rating';
import { Podium } from './podium';
import { PointsChart } from './points-chart';
import { RecordPanel } from './record-panel';
import styles from './results.module.css';
import { useSettlement } from './use-settlement';
import { WhatNext, type WhatNextProps } from './what-next';

interface ResultsProps extends WhatNextProps {
  readonly chapter: RaceChapter;
}

/** A finished race: who won, how, and the way on to the next. */
export function Results({ chapter, ...onward }: ResultsProps): ReactNode {
  const t = useTranslations('raceRoom.results');
  const all = useTranslations();
  const nameOf = useRacerName();
  const { live, next } = onward;
  const { race, me } = live;
  const { data, error, reload } = useQuery(ReadRaceResults, { id: race.id }, race.version);
  const details = new Map(data?.race?.racers.map((racer) => [racer.id, racer]));
  const placed = byPlace(race.racers).filter(({ place }) => place !== null);
  const settlement = useSettlement(race);
  const series = useSeries(race);
  const hasEqualPoints = new Set(placed.map(({ points }) => points)).size < placed.length;
  // A racer who left this page for a replay would miss the start of the next race.
  const staysInRoom = me && (race.offersRematch || next?.race.status === 'LOBBY');
  const target = staysInRoom ? '_blank' : undefined;
  // One's own run against the best of the others, or else the winner's against the second.
  const [first, second] = placed.toSorted(
    (one, other) => Number(other.id === me?.id) - Number(one.id === me?.id),
  );
  const rated = race.kind === 'QUICK';

  function asideOf(racer: Racer): ReactNode {
    const label = all('race.watch', { name: nameOf(racer) });
    const change = settlement?.racers.find(({ id }) => id === racer.id)?.ratingChange?.change;
    return (
      <>
        {rated && (
          <span className={styles.change} title={all('raceRoom.rating.title')}>
            {change !== undefined && <RatingChange change={change} />}
          </span>
        )}
        <LinkButton
          size="small"
          href={`/runs/${racer.id}`}
          target={target}
          prefetch={false}
          aria-label={label}
          title={label}
        >
          <Glyph name="play" />
        </LinkButton>
      </>
    );
  }

  return (
    <>
      <RaceBanner chapter={chapter} aside={<Podium racers={placed} chapter={chapter} />}>
        <Headline live={live} />
        <SeriesWinner race={race} series={series} />
        <RaceTerms race={race} chapter={chapter} />
        {rated && me && <OwnRating me={me} settlement={settlement} />}
        <WhatNext {...onward} />
        <div className={page.buttons}>
          <LinkButton href={replayHref(race.id)} target={target} prefetch={false}>
            <Glyph name="play" /> {all('broadcast.watch')}
          </LinkButton>
          {first && second && (
            <LinkButton href={compareHref(first.id, second.id)} target={target} prefetch={false}>
              <Glyph name="compare" /> {t('compare')}
            </LinkButton>
          )}
          <StreamButton live={live} />
        </div>
      </RaceBanner>
      {error && <RaceRefused error={error} onRetry={reload} />}
      <div className={page.columns}>
        <div className={page.column}>
          <Panel title={all('race.standings')}>
            <Standings live={live} aside={asideOf} />
            {hasEqualPoints && <p className="text-note">{t('tieBreak')}</p>}
          </Panel>
          <RecordPanel race={race} url={settlement?.recordUrl} />
        </div>
        <div className={page.column}>
          <Panel title={t('byFloor')}>
            {!data && !error && <Loading />}
            {data && (
              <PointsChart
                floors={race.floors}
                racers={placed.map((racer) => ({
                  ...racer,
                  parts: details.get(racer.id)?.floors.map(({ points }) => points) ?? [],
                  mine: racer.id === me?.id,
                }))}
              />
            )}
          </Panel>
          {race.series > 1 && <SeriesTable race={race} series={series} />}
        </div>
      </div>
    </>
  );
}

function Headline({ live: { race, me } }: { readonly live: LiveRace }): ReactNode {
  const t = useTranslations('raceRoom.results');
  const nameOf = useRacerName();
  const placed = race.racers.filter(({ place }) => place !== null);
  const [winner, ...sharers] = placed.filter(({ place }) => place === 1);

  function title(): ReactNode {
    if (!winner) return t('noWinner');
    if (sharers.length > 0) return t('tie');
    if (winner.id === me?.id) return t('youWin');
    return t.rich('wins', { name: () => <bdi>{nameOf(winner)}</bdi> });
  }

  return (
    <>
      <h1>{title()}</h1>
      {me?.place && <p>{t('yourPlace', { place: me.place, count: placed.length })}</p>}
    </>
  );
}
