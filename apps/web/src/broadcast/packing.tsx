import { useTranslations } from 'next-intl';
import { useMemo, type ReactNode } from 'react';
import { Wearing } from '@/art/wearing';
import type { Clock } from '@/battle/playhead';
import { Satchels } from '@/battle/satchels';
import { useCaptions } from '@/battle/use-captions';
import type { Fight } from '@/race/fights';
import { FloorResult } from '@/race/floor-result';
import { extentOf } from '@/run-view/table/extent';
import styles from './cards.module.css';
import { gridOf } from './grid';
import { Name, Place } from './name';
import type { Row } from './rows';
import { TopDamage } from './top-damage';
import { useArea } from './use-area';
import type { Moment } from './use-moment';

/** What a satchel's rim and name take, and the size of a cell, in pixels. */
const RIM = { width: 16, height: 36 };
const SIDE_MAX = 76;

function stoppedAt(time: number): Clock {
  const nothing = (): (() => void) => () => undefined;
  return { now: () => time, subscribe: nothing, hold: nothing };
}

/** The satchels as they went in, as large as there is room for. */
function PackedSquad({ fight }: { readonly fight: Fight }): ReactNode {
  const { before, timeline } = fight;
  const captions = useCaptions(timeline, before.rules);
  const clock = useMemo(() => stoppedAt(timeline.start), [timeline]);
  const [ref, area = { width: 0, height: 0 }] = useArea();
  const extents = before.members.map(({ cells }) => extentOf(cells));
  const width = Math.max(...extents.map(({ columns }) => columns));
  const height = Math.max(...extents.map(({ rows }) => rows));
  const { columns, rows } = gridOf(extents.length, area, { width, height: height + 1 });
  const side = Math.min(
    (area.width / columns - RIM.width) / width,
    (area.height / rows - RIM.height) / height,
    SIDE_MAX,
  );
  return (
    <div ref={ref} className={styles.squad} style={{ '--satchel-side': `${Math.floor(side)}px` }}>
      <Wearing looks={before.ticket.looks}>
        <Satchels {...{ before, timeline, captions, clock }} />
      </Wearing>
    </div>
  );
}

interface PackingProps {
  readonly moment: Moment;
  readonly row: Row;
  readonly fight: Fight | undefined;
}

/** How a racer was packed for their last battle. */
export function Packing({ moment, row, fight }: PackingProps): ReactNode {
  const t = useTranslations();
  return (
    <div className={styles.card}>
      <p className={styles.kicker}>
        {fight && t('broadcast.packing', { floor: fight.before.outcomes.length + 1 })}
      </p>
      <h3 className={styles.title}>
        <Place place={row.place} /> <Name moment={moment} id={row.id} />
      </h3>
      <p className={styles.facts}>
        <span>{t.rich('race.points', { points: row.points, b: (figure) => <b>{figure}</b> })}</span>
        {row.finish ? <FloorResult score={row.finish} /> : t('race.state.LEFT')}
      </p>
      {fight && <PackedSquad fight={fight} />}
      {fight && <TopDamage timeline={fight.timeline} />}
    </div>
  );
}
