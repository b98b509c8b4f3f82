import { entryAt, footprintOf, isBroken, pointsOf } from '@chaosforge/engine';
import type { Member, Placed } from '@chaosforge/engine';
import { useTranslations } from 'next-intl';
import { useEffect, useMemo, useRef, type ReactNode, type RefObject } from 'react';
import { Icon, ItemArt, platePath } from '../art';
import { GoodsCard } from '../run-view/cards/ware-card';
import { box } from '../run-view/table/satchel-picture';
import { BREAK_AFTER } from '../stage/aftermath';
import { TipButton } from '../ui/tip-button';
import type { BattleView } from './battlefield';
import { fighterStateAt, type Fighter } from './battle-timeline';
import { chargeAt, firingsOf, pulseAt, type Firings } from './firings';
import { useClock } from './playhead';

import styles from './satchels.module.css';

/** These change every frame, so they go straight to the element and not through React. */
function useFiring(
  firings: Firings | undefined,
  fighter: Fighter,
  { timeline, clock }: BattleView,
): RefObject<HTMLButtonElement | null> {
  const ref = useRef<HTMLButtonElement>(null);
  useEffect(() => {
    if (!firings) return;
    const show = (): void => {
      const time = clock.now();
      const fighting = time < timeline.decidedAt && fighterStateAt(fighter, time).fellAt === null;
      ref.current?.style.setProperty('--pulse', pulseAt(firings, time).toFixed(1));
      ref.current?.style.setProperty(
        '--charge',
        (fighting ? chargeAt(firings, time) : 0).toFixed(2),
      );
    };
    show();
    return clock.subscribe(show);
  }, [firings, fighter, timeline, clock]);
  return ref;
}

interface PieceProps extends BattleView {
  readonly placed: Placed;
  readonly fighter: Fighter;
  readonly firings: Firings | undefined;
}

function Piece({ placed, fighter, firings, ...view }: PieceProps): ReactNode {
  const { before, timeline, clock } = view;
  const game = useTranslations('game');
  const { item, x, y, turns } = placed;
  const { width, height, points } = footprintOf(item.spec.shape, turns);
  const ref = useFiring(firings, fighter, view);
  const breaks = timeline.aftermath.some(
    (event) => event.type === 'break' && event.item === item.uid,
  );
  const broken = useClock(clock, (time) => breaks && time >= timeline.decidedAt + BREAK_AFTER);
  const jammed = useClock(
    clock,
    (time) =>
      time < timeline.decidedAt &&
      time < (fighterStateAt(fighter, time).jams[item.uid] ?? -Infinity),
  );
  return (
    <TipButton
      ref={ref}
      tabIndex={-1}
      placement="top"
      tip={<GoodsCard state={before} goods={item} />}
      className={styles.piece}
      style={box({ x, y }, width, height)}
      aria-label={game(`item.${item.spec.id}.name`)}
      data-jammed={jammed ? '' : undefined}
    >
      <ItemArt spec={item.spec} turns={turns} broken={broken || isBroken(item)} />
      <svg viewBox={`0 0 ${width} ${height}`} aria-hidden>
        <path className={styles.charge} d={platePath(points, 0.06, 0.12)} />
        <path className={styles.flash} d={platePath(points, 0.04, 0.14)} />
      </svg>
      {jammed && <Icon kind="status" id="jam" className={styles.jam} />}
    </TipButton>
  );
}

interface SatchelProps extends BattleView {
  readonly member: Member;
  readonly fighter: Fighter;

  readonly firings: ReadonlyMap<number, Firings>;
}

function Satchel({ member, fighter, firings, ...view }: SatchelProps): ReactNode {
  const fallen = useClock(view.clock, (time) => fighterStateAt(fighter, time).fellAt !== null);
  return (
    <li className={styles.satchel} data-fallen={fallen ? '' : undefined}>
      <div className={styles.grid}>
        {pointsOf(member.cells).map(({ x, y }) => (
          <span key={`${x},${y}`} className={styles.cell} style={box({ x, y })} />
        ))}
        {member.satchel.map((placed) => (
          <Piece
            key={placed.item.uid}
            {...{ placed, fighter, ...view }}
            firings={firings.get(placed.item.uid)}
          />
        ))}
      </div>
      <span className={styles.name}>
        <Icon kind="position" id={fighter.id} />
        <span>{view.captions.fighter(fighter.unit)}</span>
      </span>
    </li>
  );
}

/** The squad's satchels during a battle: weapons fill as they charge, and items pulse as they fire. */
export function Satchels(view: BattleView): ReactNode {
  const {
    timeline,
    before: { members },
  } = view;
  const t = useTranslations('battle');
  const firings = useMemo(() => firingsOf(timeline), [timeline]);
  const columns = members.reduce(
    (sum, { cells }) => sum + 1 + Math.max(...pointsOf(cells).map(({ x }) => x)),
    0,
  );
  const fit = { '--columns': columns, '--members': members.length };
  return (
    <ul className={styles.satchels} style={fit} aria-label={t('satchels')}>
      {members.map((member, unit) => (
        <Satchel
          key={unit}
          {...{ member, firings, ...view }}
          fighter={entryAt(timeline.fighters, unit)}
        />
      ))}
    </ul>
  );
}
