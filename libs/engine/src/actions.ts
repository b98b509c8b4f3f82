import type { Point, Pose } from './grid.js';
import type { Row } from './rules/vocabulary.js';

/** A place in a member's satchel. */
export interface Spot extends Pose {
  readonly member: number;
}

/** `item` and its like are uids; `offer`, `member` and `choice` count from 0. */
export type Action = Readonly<
  /** With no `to`, into the stash. Items in the way go to the stash. */
  | { type: 'buy'; offer: number; to?: Spot }
  /** Buys an offer and merges it into a twin, with no need for room. */
  | { type: 'buyMerge'; offer: number; into: number }
  | { type: 'sell'; item: number }
  | { type: 'lock'; offer: number; locked: boolean }
  /** With no `to`, into the stash. Items in the way go to the stash. */
  | { type: 'move'; item: number; to?: Spot }
  /** Lays out a whole satchel at once. What is left out goes to the stash. */
  | { type: 'pack'; member: number; items: readonly (Pose & { readonly item: number })[] }
  | { type: 'merge'; item: number; into: number }
  /** Spends a free merge. */
  | { type: 'promote'; item: number }
  /** Fuses two ooparts of one family. The new one goes to the stash. */
  | { type: 'fuse'; item: number; into: number }
  | { type: 'repair'; item: number }
  | { type: 'replace'; item: number }
  | { type: 'undercharge'; item: number; on: boolean }
  | { type: 'row'; member: number; row: Row }
  /** Opens a cell beside the satchel, with a free cell if there is one and else for Ochl. */
  | ({ type: 'buyCell'; member: number } & Point)
  /** Spends a free row. */
  | { type: 'addRow'; member: number }
  | { type: 'attach'; fitting: number; gear: number }
  | { type: 'detach'; fitting: number }
  | { type: 'upgrade'; fitting: number; copy: number }
  | { type: 'mark'; gear: number; mark: string }
  | { type: 'reroll' }
  | { type: 'fight' }
  | { type: 'bless'; choice: number }
  | { type: 'retreat' }
>;

export type ActionOf<Type extends Action['type']> = Extract<Action, { type: Type }>;

export type DrawAction = ActionOf<'reroll' | 'fight' | 'bless'>;

/** A draw uses chance, so it needs a key and cannot be undone. */
export function isDraw(action: Action): action is DrawAction {
  return action.type === 'reroll' || action.type === 'fight' || action.type === 'bless';
}

export const REFUSALS = [
  'run-ended',
  'wrong-phase',
  'no-such-offer',
  'no-such-item',
  'no-such-member',
  'no-such-choice',
  'not-enough-ochl',
  'upkeep-unpaid',
  'stash-full',
  'out-of-satchel',
  'cell-occupied',
  'wrong-position',
  'slot-taken',
  'item-fixed',
  'not-twins',
  'not-mergeable',
  'item-broken',
  'top-tier',
  'no-recipe',
  'no-favour',
  'not-worn',
  'not-broken',
  'cell-unavailable',
  'workbench-closed',
  'upgrades-closed',
  'does-not-fit',
  'socket-taken',
  'module-repeated',
  'module-slots-full',
  'over-capacity',
  'not-top-tier',
  'no-such-mark',
  'mark-repeated',
] as const;
export type Refusal = (typeof REFUSALS)[number];
