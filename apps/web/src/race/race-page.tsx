'use client';

import { ReadRaceResults } from '@chaosforge/client/races';
import { entryAt } from '@chaosforge/engine';
import { useTranslations } from 'next-intl';
import { useRouter } from 'next/navigation';
import { Suspense, useEffect, useEffectEvent, useState, type ReactNode } from 'react';
import { usePreloaded } from '@/api/preloaded';
import { Loading, Notice } from '@/ui/notice';
import { Page } from '@/ui/panel';
import { Cancelled } from './cancelled';
import { hasEnded, type LiveRace } from './live-race';
import type { RaceChapter } from './race-chapters';
import type { RaceAddress } from './race-feed';
import { raceHref } from './race-href';
import styles from './race-page.module.css';
import { RaceRefused } from './race-refused';
import { ArrivedResults, Lobby, preloadRace, RaceScreen, Results, Spectator } from './screens';
import { useRace } from './use-race';
import { useRacerMessages } from './use-racer-messages';
import { useReplayQuery } from './use-replay-query';

interface RacePageProps {
  readonly address: RaceAddress;
  readonly chapters: readonly RaceChapter[];
}

/** A race from its lobby to its podium. Opened by a room's code, it goes on with the room. */
export function RacePage({ address, chapters }: RacePageProps): ReactNode {
  const t = useTranslations('raceRoom');
  const router = useRouter();
  const [laterId, setLaterId] = useState<string>();
  const { live, error, retry } = useRace(laterId === undefined ? address : { id: laterId });
  const byCode = address.code !== undefined;

  if (!live && !error) return <Loading />;
  if (!live) {
    return (
      <Page narrow title={t('title')}>
        {error && <RaceRefused error={error} onRetry={retry} />}
      </Page>
    );
  }
  // Only its racers are told a race's code, but whoever came by it knows it for the whole evening.
  const code = live.code ?? address.code ?? null;
  return (
    <RaceByStatus
      key={live.race.id}
      live={{ ...live, code }}
      chapters={chapters}
      byCode={byCode}
      onNext={(id) => (byCode ? setLaterId(id) : router.push(raceHref({ id })))}
    />
  );
}

interface RaceByStatusProps extends Pick<RacePageProps, 'chapters'> {
  readonly live: LiveRace;
  readonly byCode: boolean;
  readonly onNext: (raceId: string) => void;
}

function RaceByStatus({ live, chapters, byCode, onNext }: RaceByStatusProps): ReactNode {
  const t = useTranslations('raceRoom');
  const { race, me } = live;
  const chapter = entryAt(chapters, race.chapter - 1);
  const preloaded = usePreloaded(ReadRaceResults, { id: race.id }) !== undefined;

  // The race is over on the server as the last battle begins, and its racers have yet to see that.
  const [playing, setPlaying] = useState(false);
  const racing = me?.fate === 'RACING';
  if (racing && race.status === 'RACING' && !playing) setPlaying(true);

  // A spectator may be floors behind the server, and stays until the broadcast has ended.
  const [watching, setWatching] = useState(false);
  if (racing ? watching : race.status === 'RACING' && !watching) setWatching(!racing);
  const asked = useReplayQuery();
  const replay = race.status === 'FINISHED' ? asked : undefined;
  function stopWatching(): void {
    // One who came early by a replay's link has seen it all.
    if (asked) history.replaceState(null, '', location.pathname);
    setWatching(false);
  }

  const expectsToRace = racing && !hasEnded(race);
  const canPlay = useRacerMessages(expectsToRace);
  useEffect(() => {
    if (expectsToRace) preloadRace();
  }, [expectsToRace]);

  const { live: next } = useRace(race.nextRaceId === null ? null : { id: race.nextRaceId });
  const [openedAsLatest] = useState(race.nextRaceId === null);
  const hasNextSeat = next?.me?.fate === 'RACING';
  const followsRoom = (byCode && !watching && !replay) || (openedAsLatest && hasNextSeat);
  const isCalled =
    next?.race.status === 'RACING' && (followsRoom || (hasNextSeat && next.race.floor === 1));
  const goOn = useEffectEvent(() => next && onNext(next.race.id));
  useEffect(() => {
    if (isCalled) goOn();
  }, [isCalled]);

  if (expectsToRace && playing && !canPlay) return <Loading />;
  if (racing && playing && canPlay && race.status !== 'CANCELLED') {
    return (
      <Suspense fallback={<Loading />}>
        <RaceScreen key={me.id} live={{ ...live, me }} onFinished={() => setPlaying(false)} />
      </Suspense>
    );
  }
  if (watching) {
    return (
      <Suspense fallback={<Loading />}>
        <Spectator live={live} chapter={chapter} onEnded={stopWatching} />
      </Suspense>
    );
  }
  return (
    <>
      <Suspense fallback={<Loading />}>
        {replay && <Spectator live={live} chapter={chapter} outcome={replay} />}
      </Suspense>
      {!replay?.hidden && (
        <div className={styles.page}>
          {!live.connected && <Notice tone="warn">{t('offline')}</Notice>}
          <Suspense fallback={<Loading />}>
            {race.status === 'LOBBY' && <Lobby live={live} chapters={chapters} />}
            {race.status === 'FINISHED' && !preloaded && (
              <Results {...{ live, chapter, next, followsRoom, onNext }} />
            )}
          </Suspense>
          {/* Outside `Suspense`, or its fallback would come first. */}
          {preloaded && <ArrivedResults {...{ live, chapter, next, followsRoom, onNext }} />}
          {race.status === 'CANCELLED' && <Cancelled race={race} chapter={chapter} />}
        </div>
      )}
    </>
  );
}
