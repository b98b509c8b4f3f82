import { Refusal } from '@chaosforge/domain/refusals';
import type { Run } from '@chaosforge/domain/runs';
import type { RequestContext } from '../request-context/request-context.js';
import type { Loaders } from '../request-context/loaders.js';

/* Who may see what of a run. Queries, subscriptions, downloads and exports all ask here. */

type Facts = Pick<Run, 'status' | 'sealed'>;

function isJudged({ status }: Facts): boolean {
  return status === 'VERIFIED' || status === 'REJECTED' || status === 'DISQUALIFIED';
}

/** Whether all of a run is open to everybody, whatever its player has chosen. */
export function isPublished(run: Facts): boolean {
  return isJudged(run) && !run.sealed;
}

/** A run without a verdict may yet be judged, and a sealed one shares its secret with others. */
export function publishedSecret(run: Facts & Pick<Run, 'secret'>): string | null {
  return isPublished(run) ? run.secret : null;
}

export function hasReplay({ status, sealed }: Facts): boolean {
  return status === 'VERIFIED' && !sealed;
}

/** Staff can still watch a run that was overruled, to hear an appeal. */
export function hasReplayForStaff({ status, sealed }: Facts): boolean {
  return status === 'DISQUALIFIED' && !sealed;
}

export function noReplay({ status, sealed }: Facts): Refusal {
  return sealed
    ? new Refusal('SEALED', "A Daily's replays are published after its day has ended.")
    : new Refusal('NO_REPLAY', `Only a verified run has a replay, and this is ${status}.`);
}

/**
 * Whether anybody may see how the run is being played. The player is read after the run, so what
 * was done once they had hidden themselves is never shown.
 */
export async function isWatchable(
  run: Facts & Pick<Run, 'playerId'>,
  load: Loaders,
): Promise<boolean> {
  if (run.sealed) return false;
  if (isJudged(run)) return true;
  const player = await load.player(run.playerId);
  return player !== null && player.watchable && player.bannedAt === null;
}

/** Whether the viewer may see how the run was played: its squad, its log and the keys drawn. */
export async function maySeePlay(
  run: Facts & Pick<Run, 'playerId'>,
  ctx: RequestContext,
  load: Loaders,
): Promise<boolean> {
  return (await isWatchable(run, load)) || (await ctx.viewer())?.playerId === run.playerId;
}
