import type { Action, Row } from '@chaosforge/engine';

/**
 * One idea, with the actions that carry it out, none of which is a draw. `member` counts from 0,
 * and `item` and `fitting` are ids in the ruleset, so that any language can word it.
 */
export type Move = { readonly actions: readonly Action[] } & Readonly<
  | { kind: 'row'; member: number; row: Row }
  /** From the stash or another satchel. */
  | { kind: 'give'; member: number; item: string }
  /** To another place in the same satchel. */
  | { kind: 'shift'; member: number; item: string }
  | { kind: 'repack'; member: number }
  | { kind: 'attach'; fitting: string; item: string }
  | { kind: 'buy'; member: number; item: string }
  | { kind: 'buyMerge' | 'merge' | 'promote' | 'repair' | 'charge'; item: string }
>;
