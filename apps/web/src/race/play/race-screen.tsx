import { useEffect, type ReactNode } from 'react';
import type { SeatedRace } from '../live-race';
import { Standings } from '../standings';

interface RaceScreenProps {
  readonly live: SeatedRace;
  readonly onFinished: () => void;
}

export function RaceScreen({ live, onFinished }: RaceScreenProps): ReactNode {
  useEffect(() => {
    if (live.race.status === 'FINISHED') onFinished();
  });
  return <Standings live={live} />;
}
