import type { ReactNode } from 'react';
import { browserStorage } from '@/storage/browser-storage';
import { useStoragePlayer } from '@/storage/use-player-stored';
import { Loading } from '@/ui/notice';
import type { SeatedRace } from '../live-race';
import { RaceRefused } from '../race-refused';
import { Racing } from './racing';
import { openRaceRun } from './run/open-race-run';
import { raceRunApi } from './run/race-run-api';
import { useRetried } from '../use-retried';

interface RaceScreenProps {
  readonly live: SeatedRace;
  /** Called once the race has ended and its last battle has been shown. */
  readonly onFinished: () => void;
}

/** A race under way, for one of its racers. */
export function RaceScreen({ live, onFinished }: RaceScreenProps): ReactNode {
  const player = useStoragePlayer();
  const runId = live.me.id;
  const open =
    player === live.me.player?.id ? () => openRaceRun(browserStorage, raceRunApi, runId) : null;
  const { data: store, error, reload } = useRetried(open, runId);

  if (error) return <RaceRefused error={error} onRetry={reload} />;
  return store ? <Racing {...{ store, live, onFinished }} /> : <Loading />;
}
