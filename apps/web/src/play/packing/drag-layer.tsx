import { footprintOf, isBroken, isItem, type Goods, type Turns } from '@chaosforge/engine';
import { useState, useSyncExternalStore, type ReactNode } from 'react';
import { createPortal } from 'react-dom';
import { ItemArt, WareIcon } from '@/art';
import type { HandStore } from './hand-store';
import styles from './packing.module.css';
import { cellPxOnTable } from './pointer-aim';

interface DragLayerProps {
  readonly store: HandStore;
  readonly held: Goods;
  readonly turns: Turns;
}

/** The dragged thing, at a satchel's scale. Only this is drawn again as the pointer moves. */
export function DragLayer({ store, held, turns }: DragLayerProps): ReactNode {
  const drag = useSyncExternalStore(store.subscribe, store.getDrag);
  const [cellPx] = useState(cellPxOnTable);
  if (!drag) return null;
  const { pointer, grab } = drag;
  const { width, height } = isItem(held)
    ? footprintOf(held.spec.shape, turns)
    : { width: 1, height: 1 };
  const style = {
    width: width * cellPx,
    height: height * cellPx,
    translate: `${pointer.x - grab.x * cellPx}px ${pointer.y - grab.y * cellPx}px`,
  };
  return createPortal(
    <div className={styles.dragged} style={style} data-dragged>
      {isItem(held) ? (
        <ItemArt spec={held.spec} turns={turns} broken={isBroken(held)} />
      ) : (
        <WareIcon spec={held.spec} size="100%" />
      )}
    </div>,
    document.body,
  );
}
