import { TICKS_PER_SECOND } from '@chaosforge/engine';
import { useTranslations } from 'next-intl';
import { useMemo, type ReactNode } from 'react';
import { Glyph } from '@/art';
import { useClock, type Clock } from '@/battle/playhead';
import { useBattleSound } from '@/battle/use-battle-sound';
import type { Fight } from '@/race/fights';
import styles from './cards.module.css';
import { closestOf, cutAt, tickOfTime, type Choice, type Cut } from './director';
import { FloorOrder } from './floor-order';
import { scoreOf } from './floors';
import { Packing } from './packing';
import { startOf, type PlannedFloor } from './schedule';
import { useArea } from './use-area';
import type { FloorFights } from './use-fights';
import type { Moment } from './use-moment';
import { Wall } from './wall';

interface FloorScreenProps {
  readonly moment: Moment;
  readonly floor: PlannedFloor;
  readonly biome: string;
  readonly fights: FloorFights | undefined;
  readonly choice: Choice | undefined;
  /** Without it there are no controls, and so no way to mute a sound. */
  readonly onPick: ((id: string) => void) | undefined;
}

/** The ticks of the battles that a cut shows. */
function useBattleClock({ moment, floor }: FloorScreenProps, { at, shot }: Cut): Clock {
  const { playhead } = moment;
  const offset = shot.kind === 'closest' ? shot.fromTick - at : undefined;
  return useMemo(() => {
    const now = (): number => {
      const since = playhead.now() - startOf(floor.number);
      return offset === undefined ? tickOfTime(floor, since) : since + offset;
    };
    return { now, subscribe: playhead.subscribe, hold: playhead.hold };
  }, [playhead, floor, offset]);
}

function Sound({ fight, clock }: { readonly fight: Fight; readonly clock: Clock }): ReactNode {
  useBattleSound(fight.timeline, clock);
  return null;
}

function ClosestCaption({ floor }: { readonly floor: PlannedFloor }): ReactNode {
  const t = useTranslations('broadcast.closest');
  const [first, second] = closestOf(floor);
  const gap = first && second && (second.ticks - first.ticks) / TICKS_PER_SECOND;
  return (
    <h3 className={styles.caption}>
      <Glyph name="restart" /> {t('title', { floor: floor.number })}
      {gap !== undefined && <small>{t('gap', { seconds: gap })}</small>}
    </h3>
  );
}

/** Whichever shot of a floor the director or the spectator has chosen. */
export function FloorScreen(props: FloorScreenProps): ReactNode {
  const { moment, floor, biome, fights, choice, onPick } = props;
  const cutOf = (time: number): Cut => cutAt(floor.plan, time - startOf(floor.number), choice);
  // It renders again at each cut, and not at each frame.
  useClock(moment.playhead, (time) => cutOf(time).at);
  const cut = cutOf(moment.playhead.now());
  const clock = useBattleClock(props, cut);
  const [ref, area] = useArea();
  const { shot } = cut;

  if (shot.kind === 'order') return <FloorOrder moment={moment} floor={floor} />;
  if (shot.kind === 'packing' || !shot.racers.some((id) => scoreOf(floor, id))) {
    const id = shot.kind === 'packing' ? shot.racer : shot.racers[0];
    const row = moment.rows.find((other) => other.id === id);
    return row && <Packing key={id} moment={moment} row={row} fight={fights?.get(row.id)} />;
  }
  const { racers } = shot;
  const heard = onPick && fights?.get(racers[0] ?? '');
  return (
    <div className={styles.battles}>
      {shot.kind === 'closest' && <ClosestCaption floor={floor} />}
      <div ref={ref}>
        {area && <Wall {...{ moment, floor, biome, racers, fights, clock, area, onPick }} />}
      </div>
      {heard && <Sound fight={heard} clock={clock} />}
    </div>
  );
}
