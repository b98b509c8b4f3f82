import { floorsLeftOf, TICKS_PER_SECOND, type GameEvent, type RunState } from '@chaosforge/engine';
import { useTranslations } from 'next-intl';
import { useMemo, type ReactNode } from 'react';
import { Glyph } from '@/art';
import { BattleResult } from '@/battle/battle-result';
import { battleTimelineOf } from '@/battle/battle-timeline';
import { Battlefield } from '@/battle/battlefield';
import { useClock, type Clock } from '@/battle/playhead';
import { Satchels } from '@/battle/satchels';
import { SoundControl } from '@/battle/sound-control';
import { useCaptions } from '@/battle/use-captions';
import { Button } from '@/ui/button';
import { useKeys } from '@/ui/use-keys';
import type { SeatedRace } from '../../live-race';
import styles from '../race-screen.module.css';
import { Lanes } from './lanes';
import type { FloorReport } from './use-floor-report';
import { useRacePlayhead } from './use-race-playhead';

interface RaceBattleProps {
  readonly live: SeatedRace;
  readonly before: RunState;
  readonly after: RunState;
  readonly events: readonly GameEvent[];
  readonly report: FloorReport | undefined;
  readonly onDone: () => void;
}

function stoppingAt({ now, subscribe, hold }: Clock, end: number): Clock {
  return { now: () => Math.min(now(), end), subscribe, hold };
}

/** The racer's own fight on the stage, and everybody's beside it. */
export function RaceBattle(props: RaceBattleProps): ReactNode {
  const { live, before, after, events, report, onDone } = props;
  const t = useTranslations();
  const fight = useMemo(() => ({ before, timeline: battleTimelineOf(events) }), [before, events]);
  const { timeline } = fight;
  const { playhead, speed } = useRacePlayhead(live, timeline, report, onDone);
  const clock = useMemo(() => stoppingAt(playhead, timeline.end), [playhead, timeline]);
  const view = { ...fight, clock, captions: useCaptions(timeline, before.rules) };
  // With no rival left to wait for, the card would only flash before the floor's order.
  const waits = useClock(
    playhead,
    (time) => time >= timeline.end && playhead.end > timeline.end + TICKS_PER_SECOND * speed,
  );
  const goesOn = timeline.verdict !== 'victory' && floorsLeftOf(after) > 0;
  useKeys({ s: onDone });

  return (
    <section className={styles.battle} aria-label={t('battle.title')}>
      <Battlefield {...view}>
        {waits && <BattleResult {...view}>{goesOn && <b>{t('racePlay.goesOn')}</b>}</BattleResult>}
      </Battlefield>
      <div className={styles.lanes}>
        <Lanes live={live} report={report} own={fight} clock={playhead} />
      </div>
      <div className={styles.controls}>
        <Button size="small" title={`${t('battle.skip')} (S)`} onClick={onDone}>
          <Glyph name="skip" /> {t('battle.skip')}
        </Button>
        {speed > 1 && <b title={t('battle.speed')}>{t('battle.times', { times: speed })}</b>}
        <SoundControl />
      </div>
      <Satchels {...view} />
    </section>
  );
}
