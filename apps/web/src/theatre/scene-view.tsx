import { useMemo, type ReactNode } from 'react';
import { Battlefield, type BattleView } from '../battle/battlefield';
import { useClock, type Clock } from '../battle/playhead';
import { Satchels } from '../battle/satchels';
import { useCaptions } from '../battle/use-captions';
import { BattleResult } from '../battle/battle-result';
import { RunView } from '../run-view';
import { battleTimeOf, type BattleScene, type Scene } from './run-timeline';
import styles from './theatre.module.css';
import { memberOf } from './use-narration';

/** One battle of the run, with a clock that counts from that battle's start. */
export function useBattleView(scene: BattleScene, playhead: Clock): BattleView {
  const { timeline, state: before } = scene;
  const captions = useCaptions(timeline, before.rules);
  const clock = useMemo(
    (): Clock => ({
      now: () => battleTimeOf(scene, playhead.now()),
      subscribe: playhead.subscribe,
      hold: playhead.hold,
    }),
    [scene, playhead],
  );
  return { before, timeline, captions, clock };
}

interface SceneViewProps<Shown extends Scene> {
  readonly scene: Shown;
  readonly playhead: Clock;
}

function Battle({ scene, playhead }: SceneViewProps<BattleScene>): ReactNode {
  const view = useBattleView(scene, playhead);
  const ended = useClock(view.clock, (time) => time >= scene.timeline.end);
  return (
    <div className={styles.battle}>
      <Battlefield {...view}>{ended && <BattleResult {...view} />}</Battlefield>
      <Satchels {...view} />
    </div>
  );
}

export function SceneView({ scene, playhead }: SceneViewProps<Scene>): ReactNode {
  return (
    <div className={styles.screen} data-fitted>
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
