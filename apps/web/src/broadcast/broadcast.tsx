import { ReadRaceLogs, type ReadRaceLogsQuery } from '@chaosforge/client/races';
import { useTranslations } from 'next-intl';
import { Suspense, useEffect, useState, type ReactNode } from 'react';
import { Backdrop } from '@/art';
import type { Clock } from '@/battle/playhead';
import { useChapterName } from '@/boards/use-chapter-name';
import type { LiveRace } from '@/race/live-race';
import type { RaceChapter } from '@/race/race-chapters';
import { RaceRefused } from '@/race/race-refused';
import type { Area } from '@/stage/formation';
import { Loading } from '@/ui/notice';
import styles from './broadcast.module.css';
import type { OutcomeSwitch } from './controls';
import { WALL_TILES_MAX, type Choice } from './director';
import { Controls, Finale, FloorScreen, FloorWinners } from './lazy-parts';
import { LineUp } from './line-up';
import { Standings } from './standings';
import { StatusBar } from './status-bar';
import { useArea } from './use-area';
import { useFights } from './use-fights';
import { useMoment } from './use-moment';
import { useScores } from './use-scores';

/** The least in which a battle can be made out. */
const TILE_MIN = { width: 165, height: 115 };

function tilesIn({ width, height }: Area): number {
  const fit = Math.floor(width / TILE_MIN.width) * Math.floor(height / TILE_MIN.height);
  return Math.min(Math.max(fit, 2), WALL_TILES_MAX);
}

export interface BroadcastProps {
  readonly live: LiveRace;
  readonly chapter: RaceChapter;
  /** Without them it has no button, key or sound. */
  readonly controls?: boolean;
  readonly outcome?: OutcomeSwitch;
  /** More buttons for the row of controls. */
  readonly tools?: ReactNode;
  /** Called once the podium has been shown, or the race is cancelled. */
  readonly onEnded?: () => void;
}

/** A race for a spectator, live or as a replay. It fills its parent, which must have a height. */
export function Broadcast(props: BroadcastProps): ReactNode {
  const { scores, error, retry } = useScores(ReadRaceLogs, props.live.race);
  if (scores) return <LoadedBroadcast {...props} logs={scores} />;
  return error ? <RaceRefused error={error} onRetry={retry} /> : <Loading />;
}

/** Keeps the clock from running for as long as it shows. */
function Wait({ hold }: Pick<Clock, 'hold'>): ReactNode {
  useEffect(() => hold(), [hold]);
  return <Loading />;
}

interface LoadedProps extends BroadcastProps {
  readonly logs: NonNullable<ReadRaceLogsQuery['race']>;
}

function LoadedBroadcast(props: LoadedProps): ReactNode {
  const { live, chapter, logs, controls, outcome, tools, onEnded } = props;
  const t = useTranslations('broadcast');
  const chapterName = useChapterName();
  const [screen, area] = useArea();
  const tiles = area ? tilesIn(area) : WALL_TILES_MAX;
  const moment = useMoment(live, logs, {
    tiles,
    finishedAt: 'start',
    unattended: !controls,
    onEnded,
  });
  const { playhead, floor, ended } = moment;
  const fights = useFights(logs.racers, floor?.number, playhead.hold);

  const [choice, setChoice] = useState<Choice>();
  const picked = choice?.kind === 'racer' ? choice.id : undefined;
  const pick = (id: string): void => setChoice(id === picked ? undefined : { kind: 'racer', id });
  const onPick = controls ? pick : undefined;

  const begun = moment.schedule.floors.length > 0;
  const onlyTools = <div className={styles.tools}>{tools}</div>;

  function shown(): ReactNode {
    if (moment.atPodium || ended) return <Finale moment={moment} chapter={chapter} />;
    if (!floor) return <LineUp moment={moment} chapter={chapter} />;
    return <FloorScreen {...{ moment, floor, fights, choice, onPick }} biome={chapter.biome} />;
  }

  return (
    <section className={styles.broadcast} aria-label={t('title')}>
      <div className={styles.layout}>
        <StatusBar moment={moment}>{chapterName(chapter)}</StatusBar>
        <div ref={screen} className={styles.screen}>
          <Backdrop biome={chapter.biome} />
          <Suspense fallback={<Wait hold={playhead.hold} />}>{shown()}</Suspense>
        </div>
        <div className={styles.side} data-scrolls={controls || undefined}>
          <Standings {...{ moment, fights, picked, onPick }} />
          <Suspense>{begun && <FloorWinners moment={moment} />}</Suspense>
        </div>
        {controls && (
          <Suspense fallback={onlyTools}>
            {begun ? (
              <Controls {...{ moment, choice, outcome }} onChoose={setChoice}>
                {tools}
              </Controls>
            ) : (
              onlyTools
            )}
          </Suspense>
        )}
      </div>
    </section>
  );
}
