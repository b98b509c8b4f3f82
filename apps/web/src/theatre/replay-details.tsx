import { useTranslations } from 'next-intl';
import { useCallback, type ReactNode } from 'react';
import { countUntil } from '../battle/battle-timeline';
import { floorNumberOf } from '../battle/floor-number';
import { LineList } from '../battle/line-list';
import { Log } from '../battle/log-view';
import { Meter } from '../battle/meter-view';
import { useClock } from '../battle/playhead';
import report from '../battle/report.module.css';
import { Panel } from '../ui/panel';
import { Charts } from './charts';
import { battleTimeOf, runTimeOf, type BattleScene, type Scene } from './run-timeline';
import { useBattleView } from './scene-view';
import { useStopwatch } from './seek-bar';
import { useNarration } from './use-narration';
import { knownUntil, type Playback } from './use-playback';

/** During play the meter and the log catch up this often, and not in every frame. */
const REFRESH_TICKS = 10;

interface DetailsProps<Shown extends Scene> {
  readonly playback: Playback;
  readonly scene: Shown;
}

function BattleDetails({ playback, scene }: DetailsProps<BattleScene>): ReactNode {
  const { playhead, show, speed } = playback;
  const view = useBattleView(scene, playhead);
  const coarse = (time: number): number => {
    const step = REFRESH_TICKS * Math.max(1, speed);
    return battleTimeOf(scene, playhead.playing ? Math.floor(time / step) * step : time);
  };
  const time = useClock(playhead, coarse);
  const until = useClock(playhead, () => Math.max(time, coarse(knownUntil(playback))));
  const onSeek = useCallback((to: number) => show(runTimeOf(scene, to)), [show, scene]);
  return (
    <>
      <Meter {...view} eventCount={countUntil(scene.timeline.timedEvents, time)} />
      <Log
        {...view}
        time={time}
        until={playback.outcomeHidden ? until : Infinity}
        onSeek={onSeek}
      />
    </>
  );
}

/** Every action of the run, as lines that seek. */
function Moves({ playback, scene }: DetailsProps<Scene>): ReactNode {
  const { runTimeline, playhead, show } = playback;
  const t = useTranslations();
  const narrate = useNarration(runTimeline);
  const stopwatch = useStopwatch();
  const count = useClock(playhead, () => countUntil(runTimeline.scenes, knownUntil(playback)));
  return (
    <Panel title={t('theatre.moves')}>
      <LineList
        lines={runTimeline.scenes}
        count={count}
        current={countUntil(runTimeline.scenes, scene.at) - 1}
        onSeek={show}
      >
        {(line) => (
          <>
            <span className={report.time}>{stopwatch(line.at)}</span>
            <span className={line.kind === 'battle' ? report.notes : undefined}>
              {narrate(line)}
            </span>
            <span>
              {t('battle.floor', { floor: floorNumberOf(runTimeline.ticket, line.state.floor) })}
            </span>
          </>
        )}
      </LineList>
    </Panel>
  );
}

/** What is shown below the viewer: the charts, the actions, and the latest battle's meter and log. */
export function ReplayDetails({ playback, scene }: DetailsProps<Scene>): ReactNode {
  const battle = playback.runTimeline.battles.findLast(({ at }) => at <= scene.at);
  return (
    <div className={report.report}>
      <Charts playback={playback} />
      <Moves playback={playback} scene={scene} />
      {battle && <BattleDetails playback={playback} scene={battle} />}
    </div>
  );
}
