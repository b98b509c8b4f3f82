import type { Run } from '@chaosforge/backend';
import type { Call } from '../calls/call.js';

/* Who may see what of a run. Queries, subscriptions, downloads and exports all ask here. */

type Facts = Pick<Run, 'status' | 'sealed'>;

/** A run without a verdict may yet be judged, and a sealed one shares its secret with others. */
export function publishedSecret(run: Facts & Pick<Run, 'secret'>): string | null {
  const judged = ['VERIFIED', 'REJECTED', 'DISQUALIFIED'].includes(run.status);
  return judged && !run.sealed ? run.secret : null;
}

export function hasReplay({ status, sealed }: Facts): boolean {
  return status === 'VERIFIED' && !sealed;
}

/** Whether the viewer may see how the run was played: its squad, its log and the keys drawn. */
export async function maySeePlay(
  run: Pick<Run, 'sealed' | 'playerId'>,
  call: Call,
): Promise<boolean> {
  return !run.sealed || (await call.viewer())?.playerId === run.playerId;
}
