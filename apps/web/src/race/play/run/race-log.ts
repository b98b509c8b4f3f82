import type { RunLog } from '@chaosforge/client';
import { isDraw, plainestMoveOf, type Action } from '@chaosforge/engine';
import { isSameAction } from '@chaosforge/replay';
import { restored, unsentOf, withMoves, withPending, type Progress } from '@/play/run/progress';
import { newSave, type SavedRun } from '@/play/run/save-format';
import type { Race } from '../../live-race';

export function isCommit(action: Action | null | undefined): boolean {
  return action?.type === 'fight' || action?.type === 'bless';
}

export function closedPhasesOf({ keys }: Pick<Race, 'keys'>): number {
  return keys.length - 1;
}

/** How many closed phases a save has yet to play. Below 0 if it has heard of more than `race` has. */
export function phasesBehind(save: SavedRun, race: Pick<Race, 'keys'>): number {
  return closedPhasesOf(race) - save.actions.filter(isCommit).length;
}

/** A commit in the open phase has no key yet, and so is saved as a pending draw. */
export function saveOfLog({ ticket, actions, keys }: RunLog): SavedRun {
  const last = actions.at(-1);
  const isOpen = last && isDraw(last) && actions.filter(isDraw).length === keys.length;
  if (!isOpen) return { ...newSave({ ticket, actions, keys }), seen: false };
  const from = actions.slice(0, -1).findLastIndex(isDraw) + 1;
  const moves = actions.slice(from, -1).map((move) => [move]);
  return { ...newSave({ ticket, actions: actions.slice(0, from), keys }), moves, pending: last };
}

/**
 * The save as the server's log has it. Unsent moves stay if they can still be played, which is
 * when the server has nothing that this save lacks. Null if the log does not play.
 */
export function withServerLog(progress: Progress, log: RunLog): Progress | null {
  const { save } = progress;
  const own = [...save.actions, ...unsentOf(save)];
  const differsAt = own.findIndex((action, index) => !isSameAction(action, log.actions[index]));
  const shared = differsAt === -1 ? own.length : differsAt;
  const hasNothingNew = shared === log.actions.length && log.keys.length === save.keys.length;
  if (hasNothingNew) return progress;
  const lost = own.slice(shared).filter((action) => !isDraw(action)).length;
  return restored({ ...saveOfLog(log), dropped: lost > 0 ? lost : save.dropped });
}

/** Gives up a batch that the referee refuses, so that the table can be played again. */
export function withUnsentDropped(progress: Progress): Progress {
  const { save, committed } = progress;
  const emptied = { moves: [], undone: [], pending: null, dropped: save.moves.flat().length };
  return { ...progress, save: { ...save, ...emptied }, state: committed };
}

/** Commits the table as it stands, with whatever it takes to make that legal. */
export function withPlainestMove(progress: Progress): Progress {
  if (progress.save.pending) return progress;
  return plainestMoveOf(progress.state).reduce((now, action) => {
    const next = isDraw(action) ? withPending(now, action) : withMoves(now, [action]);
    if (typeof next === 'string') throw new Error(`The plainest move is refused: ${next}.`);
    return next;
  }, progress);
}
