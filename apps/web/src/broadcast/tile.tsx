import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { Backdrop, Glyph } from '@/art';
import { Wearing } from '@/art/wearing';
import type { BattleView } from '@/battle/battlefield';
import { useClock, type Clock } from '@/battle/playhead';
import { Satchels } from '@/battle/satchels';
import { FloorResult } from '@/race/floor-result';
import { useRacerName } from '@/race/racer-name';
import { scoreOf, type FoughtFloor } from './floors';
import { Name, Place } from './name';
import { racerOf, type Moment } from './use-moment';
import styles from './wall.module.css';

export interface TileProps {
  readonly moment: Moment;
  readonly floor: FoughtFloor;
  readonly biome: string;
  readonly id: string;
  readonly view: Omit<BattleView, 'clock'> | undefined;
  readonly clock: Clock;
  readonly withSatchels: boolean;
  readonly onPick?: (id: string) => void;
}

/** One battle of a wall, but for the fighters, which the wall paints over its arena. */
export function Tile(props: TileProps): ReactNode {
  const { moment, floor, biome, id, view, clock, withSatchels, onPick } = props;
  const t = useTranslations();
  const nameOf = useRacerName();
  const racer = racerOf(moment, id);
  const row = moment.rows.find((other) => other.id === id);
  const score = scoreOf(floor, id);
  const finish = useClock(clock, (tick) => tick >= (score?.ticks ?? Infinity)) ? score : undefined;
  return (
    <li className={styles.tile} data-won={finish?.won}>
      <div className={styles.head}>
        {row?.place && <Place place={row.place} />}
        <Name moment={moment} id={id} />
        <span className={styles.points}>
          {t.rich('race.points', { points: row?.points ?? 0, b: (figure) => <b>{figure}</b> })}
        </span>
      </div>
      <div className={styles.arena} data-arena={id}>
        <Backdrop biome={biome} />
        {finish && (
          <p className={styles.finish}>
            {finish.won ? (
              <Place place={finish.place} />
            ) : (
              <Glyph name="skull" className="text-bad" />
            )}
            <FloorResult score={finish} />
            {row?.gained !== undefined && <b>{t('broadcast.gained', { points: row.gained })}</b>}
          </p>
        )}
        {onPick && racer && (
          <button
            type="button"
            className={styles.pick}
            aria-label={t('broadcast.follow', { name: nameOf(racer) })}
            onClick={() => onPick(id)}
          />
        )}
      </div>
      {withSatchels && view && (
        <div className={styles.satchels}>
          <Wearing looks={view.before.ticket.looks}>
            <Satchels {...view} clock={clock} />
          </Wearing>
        </div>
      )}
    </li>
  );
}
