import { ReadRaceScores, type RaceScoresFragment } from '@chaosforge/client/races';
import type { ReactNode } from 'react';
import type { LiveRace } from '@/race/live-race';
import { WALL_TILES_MAX } from './director';
import styles from './overlay.module.css';
import { Standings } from './standings';
import { StatusBar } from './status-bar';
import { useMoment } from './use-moment';
import { useScores } from './use-scores';

interface OverlayProps {
  readonly live: LiveRace;
  readonly onEnded: () => void;
}

/** The standings and the clock, in step with the broadcast, to lay over a stream. */
export function Overlay(props: OverlayProps): ReactNode {
  const { scores } = useScores(ReadRaceScores, props.live.race);
  return scores && <LoadedOverlay {...props} scores={scores} />;
}

function LoadedOverlay({
  live,
  scores,
  onEnded,
}: OverlayProps & { readonly scores: RaceScoresFragment }): ReactNode {
  const moment = useMoment(live, scores, {
    tiles: WALL_TILES_MAX,
    finishedAt: 'podium',
    unattended: true,
    onEnded,
  });
  return (
    <div className={styles.overlay}>
      <StatusBar moment={moment} />
      <div className={styles.rows}>
        <Standings moment={moment} />
      </div>
    </div>
  );
}
