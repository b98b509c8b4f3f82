import type { Action } from '@chaosforge/engine';
import { practiceTicketOf, replayOf, verifyRun } from '@chaosforge/replay';
import type { Replay, RunSecrets } from '@chaosforge/replay';
import { secretsOf, type SavedRun } from './save-format';

function finishedReplayOf(secrets: RunSecrets, actions: readonly Action[]): Replay | null {
  const verdict = verifyRun({ ...secrets, actions });
  return verdict.ok ? replayOf({ ...secrets, actions }, verdict.result) : null;
}

/** The replay of a Practice run that has ended. It names no player, and has no receipt. */
export function practiceReplayOf(save: SavedRun): Replay | null {
  const secrets = secretsOf(save);
  const log = [...save.actions, ...save.moves.flat()];
  return secrets && finishedReplayOf({ ...secrets, ticket: practiceTicketOf(save.ticket) }, log);
}

/** The replay of the run that a challenge sets out from. */
export function challengedReplayOf(save: SavedRun): Replay | null {
  const secrets = secretsOf(save);
  if (!secrets || !save.challenge) return null;
  const { mode, runId, actions } = save.challenge;
  const ticket = { ...practiceTicketOf(save.ticket), mode, ...(runId && { runId }) };
  return finishedReplayOf({ ...secrets, ticket }, actions);
}
