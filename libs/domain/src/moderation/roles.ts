import { rowsOf, type Queryable } from '@chaosforge/platform';
import { audit, type AuditContext } from './audit.js';
import type { Role } from './moderation.entities.js';

export async function roleOf(db: Queryable, playerId: string): Promise<Role | null> {
  const [row] = await rowsOf<{ role: Role }>(db, 'SELECT role FROM staff WHERE player_id = $1', [
    playerId,
  ]);
  return row?.role ?? null;
}

/** Whether there is an admin, other than this player, whom no ban keeps from acting. */
export async function hasAdminBesides(db: Queryable, playerId: string): Promise<boolean> {
  const admins = await rowsOf(
    db,
    `SELECT FROM staff JOIN players ON id = player_id
     WHERE role = 'ADMIN' AND banned_at IS NULL AND id <> $1 LIMIT 1`,
    [playerId],
  );
  return admins.length > 0;
}

/** Admins first. */
export function staffOf(db: Queryable): Promise<{ playerId: string; role: Role }[]> {
  return rowsOf(
    db,
    `SELECT player_id AS "playerId", role FROM staff JOIN players ON id = player_id
     ORDER BY role, name`,
  );
}

/** A null role takes the player off the staff. False if they had that role already. */
export async function setRole(
  tx: Queryable,
  playerId: string,
  role: Role | null,
  by: AuditContext,
): Promise<boolean> {
  const changed = await (role
    ? rowsOf(
        tx,
        `INSERT INTO staff VALUES ($1, $2)
         ON CONFLICT (player_id) DO UPDATE SET role = $2 WHERE staff.role <> $2 RETURNING role`,
        [playerId, role],
      )
    : rowsOf(tx, 'DELETE FROM staff WHERE player_id = $1 RETURNING role', [playerId]));
  if (changed.length > 0) await audit(tx, by, 'SET_ROLE', { playerId, role });
  return changed.length > 0;
}
