'use client';

import { entryAt } from '@chaosforge/engine';
import { useEffect, useEffectEvent, useState, type ReactNode } from 'react';
import { hasEnded, type LiveRace } from '@/race/live-race';
import type { RaceChapter } from '@/race/race-chapters';
import type { RaceAddress } from '@/race/race-feed';
import { RaceRefused } from '@/race/race-refused';
import { useRace } from '@/race/use-race';
import { Broadcast } from './broadcast';
import { Overlay } from './overlay';
import styles from './room-frame.module.css';

export interface RoomFrameProps {
  readonly view: 'broadcast' | 'overlay';
  readonly address: RaceAddress;
  readonly chapters: readonly RaceChapter[];
}

/** A page with nothing but the broadcast or the overlay. By a room's code, it goes on with the room. */
export function RoomFrame({ view, address, chapters }: RoomFrameProps): ReactNode {
  const [laterId, setLaterId] = useState<string>();
  const { live, error, retry } = useRace(laterId === undefined ? address : { id: laterId });
  const onNext = address.code === undefined ? undefined : setLaterId;
  return (
    <div className={styles.frame} data-view={view} data-own-header>
      {live && <FramedRace key={live.race.id} {...{ view, live, chapters, onNext }} />}
      {!live && error && <RaceRefused error={error} onRetry={retry} />}
    </div>
  );
}

interface FramedRaceProps extends Omit<RoomFrameProps, 'address'> {
  readonly live: LiveRace;
  readonly onNext: ((raceId: string) => void) | undefined;
}

function FramedRace({ view, live, chapters, onNext }: FramedRaceProps): ReactNode {
  const { race } = live;
  // A live race is shown to its podium. A replay gives way to the room's next race at once.
  const [mayGoOn, setMayGoOn] = useState(hasEnded(race));
  const nextId = mayGoOn ? race.nextRaceId : null;
  const goOn = useEffectEvent((id: string) => onNext?.(id));
  useEffect(() => {
    if (nextId !== null) goOn(nextId);
  }, [nextId]);

  const onEnded = (): void => setMayGoOn(true);
  if (view === 'overlay') return <Overlay live={live} onEnded={onEnded} />;
  return <Broadcast live={live} chapter={entryAt(chapters, race.chapter - 1)} onEnded={onEnded} />;
}
