'use client';

import {
  cellAt,
  cellCostOf,
  entryAt,
  footprintOf,
  haloOf,
  isBroken,
  isPicked,
  kitOf,
  pointsOf,
  surroundingsOf,
} from '@chaosforge/engine';
import type { RunState } from '@chaosforge/engine';
import clsx from 'clsx';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { ItemArt } from '@/art';
import { Ochl } from '../amounts';
import { useControls, usePointer, type Ghost } from '../controls';
import { comingPicksOf, zoneOf } from '../threats';
import { box, boxOf, gridOf } from './satchel-picture';
import styles from './satchel.module.css';
import { Badges, WareButton } from './ware-button';

interface SatchelProps {
  readonly state: RunState;
  readonly member: number;
  /** Offers the cells that can be bought. */
  readonly growing?: boolean;
}

/** One member's satchel. A cell is as large as the CSS variable `--cell` says. */
export function SatchelView({ state, member: index, growing }: SatchelProps): ReactNode {
  const t = useTranslations('run');
  const controls = useControls();
  const member = entryAt(state.members, index);
  const forSale = growing ? haloOf(member.cells) : 0;
  const picks = comingPicksOf(state);
  const zone = zoneOf(picks);
  const targeted = kitOf(member, surroundingsOf(state))
    .pieces.filter((piece) => picks.some((pick) => isPicked(piece, pick)))
    .map(({ item }) => item);
  const ghost = controls?.holding?.ghost;
  const place = usePointer()?.place;
  const price = cellCostOf(state, member);

  return (
    <div className={styles.leather} data-drop="satchel" data-member={index}>
      <div className={styles.grid} style={gridOf(member.cells | forSale)} data-grid={index}>
        {pointsOf(member.cells).map((point) => (
          <span
            key={cellAt(point)}
            className={clsx(styles.cell, zone & cellAt(point) && styles.zone)}
            style={box(point)}
            data-cell={`${point.x},${point.y}`}
            onClick={controls ? () => controls.tapCell(index, point) : undefined}
          />
        ))}
        {member.satchel.map(({ item, ...pose }) => {
          const { points, width, height } = footprintOf(item.spec.shape, pose.turns);
          const last = points.reduce((a, b) => (cellAt(b) > cellAt(a) ? b : a));
          return (
            <WareButton
              key={item.uid}
              state={state}
              goods={item}
              source={{ uid: item.uid }}
              detail={t('at', { column: pose.x + 1, row: pose.y + 1 })}
              className={styles.item}
              style={{
                ...box(pose, width, height),
                ...gridOf(footprintOf(item.spec.shape, pose.turns).cells),
              }}
              data-art
            >
              <ItemArt spec={item.spec} turns={pose.turns} broken={isBroken(item)} />
              <span className={styles.corner} style={box(last)}>
                <Badges goods={item} targeted={targeted.includes(item)} />
              </span>
            </WareButton>
          );
        })}
        {pointsOf(forSale).map((point) => (
          <button
            key={cellAt(point)}
            type="button"
            className={styles.forSale}
            style={box(point)}
            aria-label={t('buyCell', { column: point.x + 1, row: point.y + 1, price })}
            onClick={() => controls?.play({ type: 'buyCell', member: index, ...point })}
          >
            <Ochl amount={price} short={price > state.reserve} />
          </button>
        ))}
        {place?.spot.member === index && <PointedPlace {...place} />}
        {ghost?.spot.member === index && <GhostView ghost={ghost} />}
      </div>
    </div>
  );
}

/** Where the thing in hand would lie, with each cell marked as free, taken or forbidden. */
function GhostView({ ghost }: { readonly ghost: Ghost }): ReactNode {
  const { spec, spot, cells, taken, refused } = ghost;
  return (
    <>
      {cells !== 0 && (
        <span className={styles.ghost} style={boxOf(spec, spot)}>
          <ItemArt spec={spec} turns={spot.turns} bare />
        </span>
      )}
      {pointsOf(cells).map((point) => (
        <span
          key={cellAt(point)}
          className={styles.mark}
          style={box(point)}
          data-ghost={refused ? 'refused' : taken & cellAt(point) ? 'taken' : 'free'}
        />
      ))}
    </>
  );
}

/** Where a hint would have a thing lie. */
function PointedPlace({ spec, spot, cells }: Pick<Ghost, 'spec' | 'spot' | 'cells'>): ReactNode {
  return (
    <>
      {pointsOf(cells).map((point) => (
        <span key={cellAt(point)} className={styles.place} style={box(point)} data-pointed-cell />
      ))}
      <span className={styles.placeArt} style={boxOf(spec, spot)}>
        <ItemArt spec={spec} turns={spot.turns} bare />
      </span>
    </>
  );
}
