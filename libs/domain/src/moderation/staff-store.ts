import { equalsIfGiven, rowsOf, selectionOf } from '@chaosforge/platform';
import { Injectable } from '@nestjs/common';
import { DataSource } from 'typeorm';
import { audit, type AuditAct, type AuditContext } from './audit.js';
import { AuditEntry, type Role, type StaffRow } from './moderation.entities.js';

/** Only admins see these, since their details hold codes that are worth gold. */
const COUPON_ACTS: readonly AuditAct[] = ['CREATE_COUPON', 'END_COUPON'];

interface AuditFilter {
  playerId: string | null;
  before: number;
  size: number;
}

/** Who is on the staff, and what they have done. */
@Injectable()
export class StaffStore {
  constructor(private readonly database: DataSource) {}

  async roleOf(playerId: string): Promise<Role | null> {
    const [row] = await rowsOf<Pick<StaffRow, 'role'>>(
      this.database,
      'SELECT role FROM staff WHERE player_id = $1',
      [playerId],
    );
    return row?.role ?? null;
  }

  /** Whether there is an admin, other than this player, who is not banned. */
  async hasAdminBesides(playerId: string): Promise<boolean> {
    const admins = await rowsOf(
      this.database,
      `SELECT FROM staff JOIN players ON id = player_id
       WHERE role = 'ADMIN' AND banned_at IS NULL AND id <> $1 LIMIT 1`,
      [playerId],
    );
    return admins.length > 0;
  }

  /** Admins first. */
  list(): Promise<StaffRow[]> {
    return rowsOf(
      this.database,
      `SELECT player_id AS "playerId", role FROM staff JOIN players ON id = player_id
       ORDER BY role, name`,
    );
  }

  /** A null role takes the player off the staff. False if they had that role already. */
  setRole(playerId: string, role: Role | null, by: AuditContext): Promise<boolean> {
    return this.database.transaction(async (tx) => {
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
    });
  }

  /** Newest first. */
  auditLog(reader: Role, { playerId, before, size }: AuditFilter): Promise<AuditEntry[]> {
    return rowsOf(
      this.database,
      `SELECT ${selectionOf(this.database.getMetadata(AuditEntry))} FROM audit_log
       WHERE ${equalsIfGiven('player_id', '$1', playerId)} AND act <> ALL($2) AND id < $3
       ORDER BY id DESC LIMIT $4`,
      [playerId, reader === 'ADMIN' ? [] : COUPON_ACTS, before, size],
    );
  }
}
