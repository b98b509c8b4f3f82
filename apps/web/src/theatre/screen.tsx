import { useMemo } from 'react';
import type { ReactNode } from 'react';
import { Arena } from '../battle/arena';
import type { Showing } from '../battle/arena';
import { useClock } from '../battle/playhead';
import type { Clock } from '../battle/playhead';
import { Satchels } from '../battle/satchels';
import { useCaptions } from '../battle/use-captions';
import { Verdict } from '../battle/verdict';
import { RunView } from '../run-view';
import { filmTimeOf } from './reel';
import type { BattleScene, Scene } from './reel';
import styles from './theatre.module.css';
import { memberOf } from './use-narration';

/** A battle of the reel, on a clock of its own time. */
export function useShowing(scene: BattleScene, playhead: Clock): Showing {
  const { film, state: before } = scene;
  const captions = useCaptions(film, before.rules);
  const clock = useMemo(
    (): Clock => ({
      now: () => filmTimeOf(scene, playhead.now()),
      subscribe: playhead.subscribe,
      hold: playhead.hold,
    }),
    [scene, playhead],
  );
  return { before, film, captions, clock };
}

interface ScreenProps<Shown extends Scene> {
  readonly scene: Shown;
  readonly playhead: Clock;
}

function Battle({ scene, playhead }: ScreenProps<BattleScene>): ReactNode {
  const showing = useShowing(scene, playhead);
  const ended = useClock(showing.clock, (time) => time >= scene.film.end);
  return (
    <div className={styles.battle}>
      <Arena {...showing}>{ended && <Verdict {...showing} />}</Arena>
      <Satchels {...showing} />
    </div>
  );
}

export function Screen({ scene, playhead }: ScreenProps<Scene>): ReactNode {
  return (
    <div className={styles.screen}>
      {scene.kind === 'battle' ? (
        <Battle key={scene.at} scene={scene} playhead={playhead} />
      ) : (
        <RunView
          state={scene.state}
          follow={scene.move ? memberOf(scene.move.action) : undefined}
        />
      )}
    </div>
  );
}
