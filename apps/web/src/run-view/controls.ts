import type { Action, Cells, ItemSpec, Point, RunState, Spot } from '@chaosforge/engine';
import { createContext, use, type PointerEvent } from 'react';

/** What the player can take hold of: an offer in the shop, or goods already owned. */
export type GoodsSource = { readonly offer: number } | { readonly uid: number };

export interface Ghost {
  readonly spec: ItemSpec;
  readonly spot: Spot;
  readonly cells: Cells;
  /** The cells of the items that it would push into the stash. */
  readonly taken: Cells;
  readonly refused: boolean;
}

/** What the views show of the thing in hand. */
export interface Holding {
  readonly source: GoodsSource;
  readonly dragging: boolean;
  readonly ghost: Ghost | null;
  /** The run as it would be after the drop. */
  readonly preview: RunState | null;
  readonly neighbours: readonly number[];
  /** What it can merge with, fuse with or be fitted to. */
  readonly partners: readonly number[];
  /** The members who cannot use it. */
  readonly barred: readonly number[];
  readonly saleValue: number | null;
}

/** The views report the player's input through this, and decide nothing themselves. */
export interface Controls {
  readonly holding: Holding | null;
  readonly play: (action: Action) => void;
  readonly press: (source: GoodsSource, event: PointerEvent<HTMLElement>) => void;
  readonly pick: (source: GoodsSource) => void;
  readonly tapCell: (member: number, point: Point) => void;
  readonly tapStash: () => void;
}

export const ControlsContext = createContext<Controls | null>(null);

/** Null for a spectator: every view is read-only unless controls are provided. */
export function useControls(): Controls | null {
  return use(ControlsContext);
}

/** What a hint points at, to show one move. */
export interface Pointer {
  /** What to take, and what it goes onto. */
  readonly goods: readonly GoodsSource[];
  /** The members whom it concerns, from the one that it starts at. */
  readonly members: readonly number[];
  readonly place: Pick<Ghost, 'spec' | 'spot' | 'cells'> | null;
  /** The member who is to change rows. */
  readonly row: number | null;
  /** Whether it goes to the stash. */
  readonly stash: boolean;
}

export const PointerContext = createContext<Pointer | null>(null);

export function usePointer(): Pointer | null {
  return use(PointerContext);
}

export function sameSource(one: GoodsSource | undefined, other: GoodsSource): boolean {
  if (!one) return false;
  return 'offer' in one
    ? 'offer' in other && one.offer === other.offer
    : 'uid' in other && one.uid === other.uid;
}
