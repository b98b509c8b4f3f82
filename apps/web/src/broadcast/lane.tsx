import type { ReactNode } from 'react';
import { healthAt } from '@/battle/battle-timeline';
import { useClock } from '@/battle/playhead';
import type { Fight } from '@/race/fights';
import { tickOfTime } from './director';
import { startOf, type PlannedFloor } from './schedule';
import styles from './standings.module.css';
import type { Moment } from './use-moment';

/** A lane moves in steps of this many ticks, so that 32 of them do not change with every frame. */
const LANE_STEP_TICKS = 5;

interface LaneProps {
  readonly moment: Moment;
  readonly floor: PlannedFloor;
  readonly fight: Fight;
}

/** Fills a row as its racer's foes fall. */
export function Lane({ moment, floor, fight }: LaneProps): ReactNode {
  const slain = useClock(moment.playhead, (time) => {
    const since = time - startOf(floor.number);
    const tick = tickOfTime(floor, since - (since % LANE_STEP_TICKS));
    return 1 - healthAt(fight.timeline, 'monster', Math.max(0, tick));
  });
  return <span className={styles.lane} style={{ scale: `${slain} 1` }} />;
}
