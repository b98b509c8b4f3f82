import { entryAt } from '@chaosforge/engine';
import { useState, type ReactNode } from 'react';
import { Broadcast } from '@/broadcast/broadcast';
import { RACE_CHAPTERS } from '@/race/race-chapters';
import { RaceRefused } from '@/race/race-refused';
import { useRace } from '@/race/use-race';
import { useAutoAdvance, type ViewerOptions } from '@/theatre/viewer-options';
import { Loading } from '@/ui/notice';
import styles from './channel.module.css';

interface RaceShowProps extends ViewerOptions {
  readonly id: string;
  /** The name of the racer for whose sake it is on. It is over once they have left. */
  readonly racer?: string;
}

export function RaceShow({ id, racer, ...options }: RaceShowProps): ReactNode {
  const { live, error, retry } = useRace({ id });
  const [ended, setEnded] = useState(false);
  const hasLeft = live?.race.racers.some(
    ({ player, fate }) => fate !== 'RACING' && player !== null && player.name === racer,
  );
  useAutoAdvance(live ? ended || hasLeft === true : error !== undefined, options);
  if (!live) return error ? <RaceRefused error={error} onRetry={retry} /> : <Loading />;
  return (
    <div className={styles.race} data-bare={options.bare ? '' : undefined}>
      <Broadcast
        live={live}
        chapter={entryAt(RACE_CHAPTERS, live.race.chapter - 1)}
        controls={!options.bare}
        onEnded={() => setEnded(true)}
      />
    </div>
  );
}
