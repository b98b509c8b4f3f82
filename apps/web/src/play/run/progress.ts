import type { RunLog } from '@chaosforge/client';
import { rulesetOf } from '@chaosforge/content';
import { isDraw, refusalOf, startRun, step } from '@chaosforge/engine';
import type { Action, DrawAction, GameEvent, Refusal, RunState } from '@chaosforge/engine';
import { drawLabels, isSameAction } from '@chaosforge/replay';
import { afterMoves } from '@/run-view/consequences';
import { challengedReplayOf } from './practice-replay';
import { newSave, type SavedRun } from './save-format';

interface Drawn {
  readonly action: DrawAction;
  readonly before: RunState;
  readonly events: readonly GameEvent[];
}

/** A save, and the states that playing it gives. */
export interface Progress {
  readonly save: SavedRun;
  readonly committed: RunState;
  readonly state: RunState;
  readonly lastDraw: Drawn | null;
}

/** Plays saved moves again. If one is refused, the save is damaged. */
function replayed(state: RunState, moves: readonly Action[]): RunState {
  const next = afterMoves(state, moves);
  if (typeof next === 'string') throw new Error(`A saved move is refused: ${next}.`);
  return next;
}

function drawn(before: RunState, action: DrawAction, key: string | undefined): [RunState, Drawn] {
  const events: GameEvent[] = [];
  const next = key === undefined ? null : step(before, action, key, (event) => events.push(event));
  if (!next?.ok) throw new Error(`A saved ${action.type} cannot be played.`);
  return [next.state, { action, before, events }];
}

/** Plays a save from its start. Null if it does not play. */
export function restored(save: SavedRun): Progress | null {
  const rules = rulesetOf(save.ticket.ruleset);
  const [firstKey, ...keys] = save.keys;
  if (!rules || firstKey === undefined) return null;
  // Without it, a Practice run could make no further key.
  if (save.secret && save.ticket.common && !save.commonSecret) return null;
  try {
    if (save.challenge && !challengedReplayOf(save)) return null;
    let committed = startRun(rules, save.ticket, firstKey);
    let lastDraw: Drawn | null = null;
    for (const action of save.actions) {
      if (isDraw(action)) [committed, lastDraw] = drawn(committed, action, keys.shift());
      else committed = replayed(committed, [action]);
    }
    const state = replayed(committed, save.moves.flat());
    replayed(state, save.undone.flat());
    const valid = keys.length === 0 && !(save.pending && refusalOf(state, save.pending));
    return valid ? { save, committed, state, lastDraw } : null;
  } catch {
    return null;
  }
}

/** Nothing can be played or taken back while a draw is under way, or once the run is over. */
function isOpen({ save, state }: Progress): boolean {
  return save.pending === null && state.phase !== 'ended';
}

/** Plays moves as one, all or none. */
export function withMoves(progress: Progress, moves: readonly Action[]): Progress | Refusal {
  const state = afterMoves(progress.state, moves);
  if (typeof state === 'string') return state;
  const save = { ...progress.save, moves: [...progress.save.moves, moves], undone: [] };
  return { ...progress, save, state };
}

export function withUndo(progress: Progress): Progress {
  const { save, committed } = progress;
  const last = save.moves.at(-1);
  if (!last || !isOpen(progress)) return progress;
  const moves = save.moves.slice(0, -1);
  const state = replayed(committed, moves.flat());
  return { ...progress, save: { ...save, moves, undone: [last, ...save.undone] }, state };
}

export function withRedo(progress: Progress): Progress {
  const { save } = progress;
  const [next, ...undone] = save.undone;
  if (!next || !isOpen(progress)) return progress;
  const state = replayed(progress.state, next);
  return { ...progress, save: { ...save, moves: [...save.moves, next], undone }, state };
}

export function withPending(progress: Progress, pending: DrawAction): Progress | Refusal {
  const save = { ...progress.save, pending, undone: [] };
  return refusalOf(progress.state, pending) ?? { ...progress, save };
}

/** The actions that the server does not have for certain. */
export function unsentOf({ moves, pending }: SavedRun): Action[] {
  return [...moves.flat(), ...(pending ? [pending] : [])];
}

/** Plays the pending draw, which commits everything before it. */
export function withKey(progress: Progress, key: string): Progress {
  const { save } = progress;
  if (!save.pending) return progress;
  const [state, lastDraw] = drawn(progress.state, save.pending, key);
  const log = { actions: [...save.actions, ...unsentOf(save)], keys: [...save.keys, key] };
  const next = { ...newSave({ ...save, ...log }), seen: false };
  return { save: next, committed: state, state, lastDraw };
}

/** Takes a challenge back to where it began, past any draw. */
export function withRestart(progress: Progress): Progress {
  const { save } = progress;
  if (!save.challenge) return progress;
  const actions = save.actions.slice(0, save.challenge.from);
  const keys = save.keys.slice(0, drawLabels(actions).length);
  return restored(newSave({ ...save, actions, keys })) ?? progress;
}

export function withSeen(progress: Progress): Progress {
  return progress.save.seen ? progress : { ...progress, save: { ...progress.save, seen: true } };
}

export function withDroppedDismissed(progress: Progress): Progress {
  return { ...progress, save: { ...progress.save, dropped: null } };
}

/** Replaces the local log with the server's, and counts the moves lost so that a notice can say so. */
export function withLog({ save }: Progress, log: Omit<RunLog, 'ticket'>): Progress | null {
  const own = [...save.actions, ...unsentOf(save)];
  const divergesAt = own.findIndex((action, index) => !isSameAction(action, log.actions[index]));
  const lost = divergesAt === -1 ? 0 : own.length - divergesAt;
  const diverged = lost > 0 || log.keys.length > save.keys.length + (save.pending ? 1 : 0);
  return restored({
    ...newSave({ ...save, actions: log.actions, keys: log.keys }),
    seen: diverged || (save.seen && !save.pending),
    dropped: diverged ? (save.dropped ?? 0) + lost : save.dropped,
  });
}

export function hasEnded({ state }: Progress): boolean {
  return state.phase === 'ended';
}

/** Whether a save holds moves that the server lacks, or an unread notice of some that it dropped. */
export function hasUnsyncedMoves({ save }: Progress): boolean {
  return unsentOf(save).length > 0 || Boolean(save.dropped);
}
