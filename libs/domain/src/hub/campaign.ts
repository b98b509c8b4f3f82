import { rowsOf } from '@chaosforge/platform';
import type { Outfit } from '@chaosforge/engine';
import { enterTrial, type TrialEntry, type SquadSelection } from '@chaosforge/hub';
import type { EntityManager } from 'typeorm';
import type { Player } from '../players/player.entity.js';
import { badInput, Refusal } from '../refusals/index.js';
import { changeHub } from './change-hub.js';
import { assertAccepted } from './refusals.js';

const isIds = (value: unknown): value is number[] | undefined =>
  value === undefined || (Array.isArray(value) && value.every(Number.isInteger));

function parseSetup(setup: unknown): SquadSelection {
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

/** Makes a run's outfit from the hub, and takes the fee and the carried Ochl. Lock the player first. */
export async function outfitFor(
  tx: EntityManager,
  player: Player,
  { setup, ...entry }: Omit<TrialEntry, keyof SquadSelection> & { setup?: unknown },
  now: Date,
): Promise<Outfit> {
  const selection = parseSetup(setup);
  await assertNoneQueued(tx, player.id);
  const step = await changeHub(tx, player, now, (context, hub) =>
    enterTrial(context, hub, { ...entry, ...selection }),
  );
  assertAccepted(step);
  return step.outfit;
}
