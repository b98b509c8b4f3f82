import { isDraw, type Action, type DrawAction, type Refusal } from '../actions.js';
import { sumOf } from '../numbers/exact.js';
import { refusalOf, step } from '../run/step.js';
import type { RunState } from '../state.js';

/**
 * What a racer may do on one floor. It leaves room in every log for the plainest move, and bounds
 * the size of a race's record.
 */
export const MOVES_PER_FLOOR_MAX = 1000;

/** A `commit` ends in `fight` or `bless`, whose key comes when the phase closes. */
export type BatchKind = 'commit' | 'reroll';

const FOULS = {
  'wrong-ending': 'a commit ends in fight or bless, and any other batch in reroll',
  'draw-before-end': 'only the last action of a batch may be a draw',
  'no-retreat': 'a racer does not retreat, but leaves the race',
  'too-many-moves': `a floor allows ${MOVES_PER_FLOOR_MAX} moves`,
} as const;
export type Foul = keyof typeof FOULS;

export interface RefusedBatch {
  readonly ok: false;
  readonly cause: Refusal | Foul;
  /** Of the action at fault, in the run's whole log. */
  readonly index: number;
  readonly message: string;
}

export interface AllowedBatch {
  readonly ok: true;
  /** The state just before the draw. */
  readonly state: RunState;
  readonly draw: DrawAction;
}

/** A `pack` is a move for each item. A commit's own draw is free, so that it always fits. */
export function movesIn(action: Action): number {
  if (action.type === 'fight' || action.type === 'bless') return 0;
  return action.type === 'pack' ? Math.max(1, action.items.length) : 1;
}

function foulOf(action: Action, isLast: boolean, kind: BatchKind): Foul | null {
  if (action.type === 'retreat') return 'no-retreat';
  if (!isLast) return isDraw(action) ? 'draw-before-end' : null;
  const endsRightly = isDraw(action) && (action.type === 'reroll') === (kind === 'reroll');
  return endsRightly ? null : 'wrong-ending';
}

function refuse(cause: Refusal | Foul, index: number, action?: Action): RefusedBatch {
  const reason = cause in FOULS ? FOULS[cause as Foul] : cause;
  const message = `Action ${index} (${action?.type ?? 'missing'}) is illegal: ${reason}.`;
  return { ok: false, cause, index, message };
}

/** Plays a racer's batch on the state that their log has led to. It needs no key. */
export function refereeBatch(
  run: { readonly state: RunState; readonly log: readonly Action[] },
  batch: readonly Action[],
  kind: BatchKind,
): AllowedBatch | RefusedBatch {
  const { log } = run;
  let { state } = run;
  let moves = sumOf(log.slice(log.findLastIndex(({ type }) => type === 'bless') + 1), movesIn);
  for (const [at, action] of batch.entries()) {
    const index = log.length + at;
    const foul = foulOf(action, at === batch.length - 1, kind);
    if (foul) return refuse(foul, index, action);
    moves += movesIn(action);
    if (movesIn(action) > 0 && moves > MOVES_PER_FLOOR_MAX) {
      return refuse('too-many-moves', index, action);
    }
    if (isDraw(action)) {
      const refusal = refusalOf(state, action);
      return refusal ? refuse(refusal, index, action) : { ok: true, state, draw: action };
    }
    const next = step(state, action);
    if (!next.ok) return refuse(next.refusal, index, action);
    state = next.state;
  }
  return refuse('wrong-ending', log.length);
}
