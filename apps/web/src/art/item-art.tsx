import { footprintOf, type ItemSpec, type Turns } from '@chaosforge/engine';
import type { ReactNode } from 'react';
import styles from './art.module.css';
import { layerOf } from './atlas';
import { ELEMENT_COLOURS } from './palette';
import { platePath } from './plate';

export interface ItemArtProps {
  readonly spec: ItemSpec;
  readonly turns?: Turns;
  /** The icon alone, with no plate under it. */
  readonly bare?: boolean;
  readonly broken?: boolean;
}

const BADGE_CELLS = 0.36;
const CRACK = 'm.62 .06-.14.24.16.14-.24.18.1.12-.14.2m.12-.64-.2-.04m.12.36-.18-.04';

/** An item in its own shape. It fills its parent, which is the size of the turned footprint. */
export function ItemArt({ spec, turns = 0, bare, broken }: ItemArtProps): ReactNode {
  const { width, height, points } = footprintOf(spec.shape, turns);
  const upright = footprintOf(spec.shape);
  const across = (cells: number): string => `${(100 * cells) / width}%`;
  const down = (cells: number): string => `${(100 * cells) / height}%`;
  const [first = { x: 0, y: 0 }] = points.toSorted((a, b) => a.y - b.y || a.x - b.x);
  const viewBox = `0 0 ${width} ${height}`;
  return (
    <span
      className={styles.item}
      data-origin={spec.origin}
      data-broken={broken ? '' : undefined}
      aria-hidden
    >
      {!bare && (
        <svg viewBox={viewBox} preserveAspectRatio="none">
          <path
            className={styles.plate}
            d={platePath(points, 0.04, 0.14)}
            fill={ELEMENT_COLOURS[spec.element ?? 'none'].plate}
          />
          <path className={styles.sheen} d={platePath(points, 0.095, 0.1)} />
        </svg>
      )}
      <span
        className={styles.figure}
        style={{
          width: across(upright.width),
          height: down(upright.height),
          rotate: `${turns * 90}deg`,
          '--figure': layerOf(`shape/${spec.id}`),
        }}
      />
      {!bare && spec.element && (
        <span
          className={styles.badge}
          style={{
            left: across(first.x + 0.03),
            top: down(first.y + 0.03),
            width: across(BADGE_CELLS),
            height: down(BADGE_CELLS),
            background: layerOf(`element/${spec.element}`),
          }}
        />
      )}
      {broken && (
        <svg viewBox={viewBox} preserveAspectRatio="none">
          {points.map(({ x, y }) => (
            <path key={`${x},${y}`} className={styles.crack} d={`M${x} ${y}${CRACK}`} />
          ))}
        </svg>
      )}
    </span>
  );
}
