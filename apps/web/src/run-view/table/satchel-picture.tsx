import { cellAt, footprintOf, isBroken, pointsOf } from '@chaosforge/engine';
import type { Cells, Item, ItemSpec, Member, Point, Pose } from '@chaosforge/engine';
import clsx from 'clsx';
import type { CSSProperties, ReactNode } from 'react';
import { ItemArt } from '@/art';
import { extentOf } from './extent';
import styles from './satchel.module.css';

export function box({ x, y }: Point, width = 1, height = 1): CSSProperties {
  return { gridArea: `${y + 1} / ${x + 1} / span ${height} / span ${width}` };
}

export function boxOf({ shape }: ItemSpec, pose: Pose): CSSProperties {
  const { width, height } = footprintOf(shape, pose.turns);
  return box(pose, width, height);
}

export function gridOf(cells: Cells): CSSProperties {
  const { columns, rows } = extentOf(cells);
  return { '--columns': columns, '--rows': rows };
}

interface Packing {
  readonly cells: Cells;
  readonly satchel: readonly (Pose & { readonly item: Item })[];
}

function Packed({ cells, satchel, mini }: Packing & { readonly mini?: boolean }): ReactNode {
  return (
    <span className={clsx(styles.grid, mini && styles.mini)} style={gridOf(cells)} aria-hidden>
      {pointsOf(cells).map((point) => (
        <span key={cellAt(point)} className={styles.cell} style={box(point)} />
      ))}
      {satchel.map(({ item, ...pose }) => (
        <span key={item.uid} className={styles.item} style={boxOf(item.spec, pose)}>
          <ItemArt spec={item.spec} turns={pose.turns} broken={isBroken(item)} />
        </span>
      ))}
    </span>
  );
}

/** A satchel in small, as a picture. */
export function MiniSatchel({ member }: { readonly member: Member }): ReactNode {
  return <Packed cells={member.cells} satchel={member.satchel} mini />;
}

/** A satchel in its leather, outside any run. A cell is as large as `--cell` says. */
export function SatchelPicture(packing: Packing): ReactNode {
  return (
    <span className={styles.leather}>
      <Packed {...packing} />
    </span>
  );
}
