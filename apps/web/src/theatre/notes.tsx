import { useTranslations } from 'next-intl';
import { useCallback } from 'react';
import type { ReactNode } from 'react';
import { countUntil } from '../battle/film';
import { floorNumberOf } from '../battle/floor-number';
import { LineList } from '../battle/line-list';
import { Log } from '../battle/log-view';
import { Meter } from '../battle/meter-view';
import { useClock } from '../battle/playhead';
import report from '../battle/report.module.css';
import { Panel } from '../ui/panel';
import { Charts } from './charts';
import { filmTimeOf, reelTimeOf } from './reel';
import type { BattleScene, Scene } from './reel';
import { useShowing } from './screen';
import { useStopwatch } from './timeline';
import { useNarration } from './use-narration';
import { knownUntil } from './use-projector';
import type { Projector } from './use-projector';

/** During play the meter and the log catch up this often, and not in every frame. */
const REFRESH_TICKS = 10;

interface NotesProps<Shown extends Scene> {
  readonly projector: Projector;
  readonly scene: Shown;
}

function BattleNotes({ projector, scene }: NotesProps<BattleScene>): ReactNode {
  const { playhead, show, speed } = projector;
  const showing = useShowing(scene, playhead);
  const coarse = (time: number): number => {
    const step = REFRESH_TICKS * Math.max(1, speed);
    return filmTimeOf(scene, playhead.playing ? Math.floor(time / step) * step : time);
  };
  const time = useClock(playhead, coarse);
  const until = useClock(playhead, () => Math.max(time, coarse(knownUntil(projector))));
  const onSeek = useCallback((to: number) => show(reelTimeOf(scene, to)), [show, scene]);
  return (
    <>
      <Meter {...showing} beats={countUntil(scene.film.beats, time)} />
      <Log
        {...showing}
        time={time}
        until={projector.unspoiled ? until : Infinity}
        onSeek={onSeek}
      />
    </>
  );
}

/** Every action of the run, as lines that seek. */
function Moves({ projector, scene }: NotesProps<Scene>): ReactNode {
  const { reel, playhead, show } = projector;
  const t = useTranslations();
  const narrate = useNarration(reel);
  const stopwatch = useStopwatch();
  const count = useClock(playhead, () => countUntil(reel.scenes, knownUntil(projector)));
  return (
    <Panel title={t('theatre.moves')}>
      <LineList
        lines={reel.scenes}
        count={count}
        current={countUntil(reel.scenes, scene.at) - 1}
        onSeek={show}
      >
        {(line) => (
          <>
            <span className={report.time}>{stopwatch(line.at)}</span>
            <span className={line.kind === 'battle' ? report.notes : undefined}>
              {narrate(line)}
            </span>
            <span>
              {t('battle.floor', { floor: floorNumberOf(reel.ticket, line.state.floor) })}
            </span>
          </>
        )}
      </LineList>
    </Panel>
  );
}

/** What lies under the screen: the charts, the actions, and the latest battle's meter and log. */
export function Notes({ projector, scene }: NotesProps<Scene>): ReactNode {
  const battle = projector.reel.battles.findLast(({ at }) => at <= scene.at);
  return (
    <div className={report.report}>
      <Charts projector={projector} />
      <Moves projector={projector} scene={scene} />
      {battle && <BattleNotes projector={projector} scene={battle} />}
    </div>
  );
}
