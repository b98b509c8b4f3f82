import { changeHub } from '@chaosforge/domain/hub';
import { badInput, Refusal } from '@chaosforge/domain/refusals';
import { rowsOf } from '@chaosforge/platform';
import type { Player } from '@chaosforge/domain/players';
import type { Outfit } from '@chaosforge/engine';
import { enterTrial, type TrialEntry, type SquadSelection } from '@chaosforge/hub';
import type { EntityManager } from 'typeorm';
import { assertTaken } from './refusals.js';

const isIds = (value: unknown): value is number[] | undefined =>
  value === undefined || (Array.isArray(value) && value.every(Number.isInteger));

function parseMuster(setup: unknown): SquadSelection {
  if (setup === undefined || setup === null) return {};
  if (typeof setup === 'object' && !Array.isArray(setup)) {
    const { squad, orbs, carry = 0, ...rest } = setup as Record<string, unknown>;
    const known = Object.keys(rest).length === 0 && typeof carry === 'number';
    if (known && isIds(squad) && isIds(orbs)) return { squad, orbs, carry };
  }
  throw badInput(
    'A setup holds only ids of members and of orbs, and Ochl, as in {"squad":[1,2],"orbs":[],"carry":5}.',
    { reason: 'BAD_SETUP' },
  );
}

/** A verdict may change the level, the seals and the vault that the next ticket is made from. */
async function assertNoneQueued(tx: EntityManager, playerId: string): Promise<void> {
  const [queued] = await rowsOf<{ id: string }>(
    tx,
    `SELECT id FROM runs WHERE player_id = $1 AND status = 'QUEUED' LIMIT 1`,
    [playerId],
  );
  if (!queued) return;
  const message = 'A run of yours is waiting for its verdict. Try again once it has one.';
  throw new Refusal('RUN_QUEUED', message, { runId: queued.id });
}

/** Fits out a player, whose lock the caller holds, and takes the fee and the carried Ochl. */
export async function outfitFor(
  tx: EntityManager,
  player: Player,
  { setup, ...departure }: Omit<TrialEntry, keyof SquadSelection> & { setup?: unknown },
  now: Date,
): Promise<Outfit> {
  const muster = parseMuster(setup);
  await assertNoneQueued(tx, player.id);
  const step = await changeHub(tx, player, now, (context, hub) =>
    enterTrial(context, hub, { ...departure, ...muster }),
  );
  assertTaken(step);
  return step.outfit;
}
