import { useTranslations } from 'next-intl';
import { useEffect, useRef, type ReactNode } from 'react';
import { Glyph, Icon } from '@/art';
import { healthAt } from '@/battle/battle-timeline';
import { useClock, type Clock } from '@/battle/playhead';
import { Rank } from '@/boards/rank';
import { Panel } from '@/ui/panel';
import type { Racer, SeatedRace } from '../../live-race';
import { NameTag } from '../name-tag';
import { FloorResult } from '../../floor-result';
import styles from './lanes.module.css';
import type { FloorReport, RacerReport } from './use-floor-report';

/** More lanes than this are drawn smaller, and side by side. */
const ROOMY_LANES_MAX = 8;

interface LaneProps extends Partial<RacerReport> {
  readonly racer: Racer;
  readonly own: boolean;
  readonly clock: Clock;
}

function Lane({ racer, own, fight, score, clock }: LaneProps): ReactNode {
  const lane = useRef<HTMLLIElement>(null);
  const finish = useClock(clock, (time) => score !== undefined && time >= score.ticks) && score;

  // These change every frame, so they go straight to the element and not through React.
  useEffect(() => {
    if (!fight) return;
    const show = (): void => {
      const [time, style] = [clock.now(), lane.current?.style];
      style?.setProperty('--slain', (1 - healthAt(fight.timeline, 'monster', time)).toFixed(3));
      style?.setProperty('--health', healthAt(fight.timeline, 'member', time).toFixed(2));
    };
    show();
    return clock.subscribe(show);
  }, [fight, clock]);

  const leader = fight?.before.members[0]?.spec.id;
  return (
    <li
      ref={lane}
      aria-current={own || undefined}
      data-finish={finish ? (finish.won ? 'won' : 'lost') : undefined}
    >
      <NameTag racer={racer} own={own} />
      <span className={styles.result}>{finish && <FloorResult score={finish} />}</span>
      <span className={styles.track} aria-hidden>
        <span className={styles.slain} />
        <span className={styles.runner}>{leader && <Icon kind="position" id={leader} />}</span>
      </span>
      <span className={styles.goal}>
        {/* A loser's place would tell of the fights that are still going on. */}
        {finish && finish.won ? (
          <Rank rank={finish.place} />
        ) : (
          <Glyph name={finish ? 'skull' : 'medal'} />
        )}
      </span>
    </li>
  );
}

interface LanesProps {
  readonly live: SeatedRace;
  readonly report: FloorReport | undefined;
  /** The racer's own fight, which needs no report. */
  readonly own: RacerReport['fight'];
  readonly clock: Clock;
}

/** Every fight of the floor as a bar that fills as its foes fall. The racer's own comes first. */
export function Lanes({ live: { race, me }, report, own, clock }: LanesProps): ReactNode {
  const t = useTranslations('racePlay');
  // By seat, as an order by place would give the outcome away.
  const rivals = race.racers.filter(
    ({ id, fate }) => id !== me.id && (report ? report.racers.get(id)?.score : fate === 'RACING'),
  );
  return (
    <Panel title={t('lanes')} className={styles.panel}>
      <ul className={styles.lanes} data-crowded={rivals.length >= ROOMY_LANES_MAX || undefined}>
        <Lane own racer={me} score={report?.racers.get(me.id)?.score} fight={own} clock={clock} />
        {rivals.map((racer) => (
          <Lane
            key={racer.id}
            own={false}
            {...{ racer, clock }}
            {...report?.racers.get(racer.id)}
          />
        ))}
      </ul>
    </Panel>
  );
}
