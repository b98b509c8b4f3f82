import type { EntityManager } from 'typeorm';
import {
  DAY_MS,
  later,
  selectionOf,
  rowsOf,
  type Queryable,
  isUniqueViolation,
} from '@chaosforge/platform';
import { Refusal } from '../refusals/index.js';
import {
  digestOf,
  exactKeyOf,
  nameKeyOf,
  nameShapeOf,
  nameWithKeys,
  type Name,
} from './name-keys.js';
import { Player } from './player.entity.js';

/*
 * Current and former names. A row of `former_names` is a name that its player gave up,
 * held for them until `held_until`, or with no such time one that a moderator removed.
 */

const NAME_HOLD_DAYS = 90;

const UNAVAILABLE = {
  taken: 'That name, or one that looks like it, is taken.',
  held: `That name, or one that looks like it, is held for ${NAME_HOLD_DAYS} days for the player who last had it.`,
  removed: 'A moderator has removed that name, or one that looks like it.',
};

interface Claim {
  at: Date;
  /** A moderator removes the name that they replace, and may give out one that was removed. */
  byModerator?: boolean;
}

/** The player who has this name, or else the last who gave it up of their own will. */
export function playerNamed(db: EntityManager, typed: string): Promise<Player | null> {
  return holderOr(
    db,
    typed,
    '(SELECT player_id FROM former_names WHERE key_digest = $3 AND held_until IS NOT NULL)',
  );
}

/**
 * The player whom someone means by this name when they sign in. It may be one that a moderator
 * took from them while they were away, or be typed in other letters that look the same.
 */
export function playerSigningInAs(db: EntityManager, typed: string): Promise<Player | null> {
  return holderOr(
    db,
    typed,
    `(SELECT player_id FROM former_names WHERE key_digest = $3 AND held_until IS NULL),
     (SELECT id FROM players WHERE name_shape = $4)`,
    nameShapeOf(typed),
  );
}

async function holderOr(
  db: EntityManager,
  typed: string,
  otherwise: string,
  ...more: string[]
): Promise<Player | null> {
  const key = nameKeyOf(typed);
  const [player] = await rowsOf<Player>(
    db,
    `SELECT ${selectionOf(db, Player)} FROM players WHERE id = coalesce(
       (SELECT id FROM players WHERE name_key = $1),
       (SELECT id FROM players WHERE name_key = $2),
       ${otherwise})`,
    [exactKeyOf(typed), key, digestOf(key), ...more],
  );
  return player ?? null;
}

/** Gives a locked player a name, and keeps the old one from strangers. */
export async function renamePlayer(
  tx: EntityManager,
  player: Player,
  name: Name,
  claim: Claim,
): Promise<void> {
  if (name.name === player.name) return;
  // Two players who ask for each other's names would otherwise deadlock on the unique indexes.
  await assertNotTaken(tx, player.id, name);
  await tx.update(Player, player.id, name).catch(refuseIfTaken);
  await claimName(tx, player.id, name, claim);

  const old = nameWithKeys(player.name);
  if (old.nameKey === name.nameKey) return;
  await tx.query(
    `INSERT INTO former_names (key_digest, shape_digest, player_id, held_until)
     VALUES ($1, $2, $3, $4) ON CONFLICT (key_digest)
     DO UPDATE SET shape_digest = $2, player_id = $3, held_until = $4`,
    [
      digestOf(old.nameKey),
      digestOf(old.nameShape),
      player.id,
      claim.byModerator ? null : later(claim.at, NAME_HOLD_DAYS * DAY_MS),
    ],
  );
}

/**
 * Refuses a name that is held or removed. Call it after the name is written: the unique indexes
 * make that write wait for whoever is giving the name up, and only then can their hold be seen.
 */
export async function claimName(
  tx: Queryable,
  playerId: string,
  name: Name,
  { at, byModerator = false }: Claim,
): Promise<void> {
  await assertNotTaken(tx, playerId, name);
  const key = digestOf(name.nameKey);
  const [hold] = await rowsOf<{ removed: boolean }>(
    tx,
    `SELECT held_until IS NULL AS removed FROM former_names
     WHERE (key_digest = $1 OR shape_digest = $2)
       AND CASE WHEN held_until IS NULL THEN NOT $5 ELSE held_until > $4 AND player_id <> $3 END
     ORDER BY removed DESC LIMIT 1`,
    [key, digestOf(name.nameShape), playerId, at, byModerator],
  );
  if (hold) throw nameUnavailable(hold.removed ? 'removed' : 'held');
  await tx.query('DELETE FROM former_names WHERE key_digest = $1', [key]);
}

async function assertNotTaken(db: Queryable, playerId: string, name: Name): Promise<void> {
  const others = await rowsOf(
    db,
    'SELECT id FROM players WHERE (name_key IN ($1, $2) OR name_shape IN ($3, $2)) AND id <> $4',
    [name.nameKey, exactKeyOf(name.name), name.nameShape, playerId],
  );
  if (others.length > 0) throw nameUnavailable('taken');
}

/** For a write of a name, which the unique indexes refuse if another player has just taken it. */
export function refuseIfTaken(error: unknown): never {
  throw isUniqueViolation(error) ? nameUnavailable('taken') : error;
}

function nameUnavailable(reason: keyof typeof UNAVAILABLE): Refusal {
  return new Refusal('NAME_TAKEN', UNAVAILABLE[reason], {
    reason: `name-${reason}`,
    ...(reason === 'held' && { days: NAME_HOLD_DAYS }),
  });
}
