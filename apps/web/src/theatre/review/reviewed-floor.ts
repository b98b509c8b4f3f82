import { step, type Action, type RunState } from '@chaosforge/engine';
import { mistakesOf, type FloorReview, type Move } from '@chaosforge/review';
import type { BattleScene, RunTimeline } from '../run-timeline';

/** How much is worked out: nothing, each fight's margin, or also the boss and the better packing. */
export type ReviewDepth = 'none' | 'margins' | 'whole';

/**
 * A player can watch their own run. Until it has a replay, the boss's margin and a better packing of
 * the last fight would be advice on the decision that is open, so they are not even worked out.
 */
export function depthFor({ replay }: RunTimeline, wanted: ReviewDepth): ReviewDepth {
  return wanted === 'whole' && !replay ? 'margins' : wanted;
}

export interface ReviewedFloor {
  readonly battle: BattleScene;
  readonly margin: number;
  /** Null unless the review is whole. */
  readonly whole: FloorReview | null;
}

/** A better way to go into one battle. */
export interface Advice {
  readonly battle: BattleScene;
  readonly margin: number;
  readonly betterMargin: number;
  readonly moves: readonly Move[];
  readonly actions: readonly Action[];
}

export function adviceOn({ battle, margin, whole }: ReviewedFloor): Advice | null {
  if (!whole?.moves.length) return null;
  const { bestMargin: betterMargin, moves, actions } = whole;
  return { battle, margin, betterMargin, moves, actions };
}

/** Where the most was thrown away, worst first. A fight that can be rescued is always among them. */
export function mistakesIn(floors: readonly ReviewedFloor[], rescue: Advice | null): Advice[] {
  const worst = mistakesOf(floors.flatMap(({ whole }) => whole ?? [])).flatMap((mistake) =>
    floors.flatMap((floor) => (floor.whole === mistake && adviceOn(floor)) || []),
  );
  return rescue ? [rescue, ...worst.filter(({ battle }) => battle !== rescue.battle)] : worst;
}

/** The run as it would have gone into the battle, had the advice been followed. */
export function advisedStateOf({ battle, actions }: Advice): RunState {
  return actions.reduce((state, action) => {
    const next = step(state, action);
    if (!next.ok) throw new RangeError(`The advice is refused: ${next.refusal}.`);
    return next.state;
  }, battle.state);
}
