import { randomUUID } from 'node:crypto';
import { adjustRunRewards } from '@chaosforge/hub';
import type { EntityManager } from 'typeorm';
import { enterRun } from '../boards/entries.js';
import { withdrawRun } from '../boards/rebuild-entries.js';
import { changeHub } from '../hub/change-hub.js';
import type { Player } from '../players/player.entity.js';
import type { RunTransitions } from '../runs/life-cycle.js';
import type { Run } from '../runs/run.entity.js';

export type Overruling = 'disqualify' | 'restore';

/**
 * Takes back what a verified run earned, or gives it again. Gives the boards that changed, or null
 * if the run was in no status for it. The caller holds the removal lock and the player's.
 */
export async function overruleRun(
  { tx, transitions, now }: { tx: EntityManager; transitions: RunTransitions; now: Date },
  player: Player | null,
  run: Run,
  act: Overruling,
): Promise<number[] | null> {
  if (!run.rewards || !run.queuedAt || !(await transitions.apply(act, [run.id]))) return null;
  if (!player) return [];

  const sign: 1 | -1 = act === 'restore' ? 1 : -1;
  const cause = `${act}:${run.id}:${randomUUID()}`;
  const ruling = { cause, sign, rewards: run.rewards, queuedAtMs: run.queuedAt.getTime() };
  await changeHub(tx, player, now, (context, hub) => adjustRunRewards(context, hub, ruling));
  return (sign < 0 ? withdrawRun : enterRun)(tx, player, run);
}
