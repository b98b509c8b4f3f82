import { step, type RunState } from '@chaosforge/engine';
import { drawKeys, simulate } from '@chaosforge/replay';
import type { Progress } from '../run/progress';
import { secretsOf, type SavedRun } from '../run/save-format';

const FIGHT = { type: 'fight' } as const;

/** A lost fight that is being tried again. */
export interface Puzzle {
  /** The table from which it was lost. */
  readonly start: RunState;
  /** The fight's key, which no move or reroll changes. */
  readonly key: string;
}

export function puzzleOf(save: SavedRun): Puzzle | null {
  const secrets = secretsOf(save);
  if (!secrets || save.challenge?.goal !== 'retry') return null;
  const before = save.challenge.actions.slice(0, save.challenge.from);
  const played = simulate(secrets, before);
  const key = drawKeys(secrets, [...before, FIGHT]).at(-1);
  return played.ok && key ? { start: played.state, key } : null;
}

/** The floor of the run's puzzle, counted from 1, for as long as the run has not gone past it. */
export function puzzleFloorOf({ save: { challenge, actions } }: Progress): number | null {
  if (challenge?.goal !== 'retry') return null;
  if (actions.slice(challenge.from).some(({ type }) => type === 'bless')) return null;
  return actions.slice(0, challenge.from).filter(({ type }) => type === 'fight').length + 1;
}

export function solves({ key }: Puzzle, state: RunState): boolean {
  const fought = step(state, FIGHT, key);
  return fought.ok && fought.state.floorsWon > state.floorsWon;
}
