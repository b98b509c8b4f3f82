import type { Ward } from '@chaosforge/hub';
import { Injectable } from '@nestjs/common';
import { DataSource, IsNull } from 'typeorm';
import { equalsIfGiven, isId, rowsOf } from '@chaosforge/platform';
import { audit, type AuditContext } from '../moderation/audit.js';
import { OrbRow } from './hub.entities.js';

type PoemRow = Pick<OrbRow, 'id' | 'playerId' | 'poem' | 'createdAt'>;
type OwnedOrb = Pick<OrbRow, 'id' | 'serial' | 'ward' | 'poem'> & { drawn: boolean };

/** The wards, poems and pictures of crafted orbs. */
@Injectable()
export class OrbStore {
  constructor(private readonly database: DataSource) {}

  ownedBy(playerId: string): Promise<OwnedOrb[]> {
    return rowsOf(
      this.database,
      'SELECT id, serial, ward, poem, picture IS NOT NULL AS drawn FROM orbs WHERE player_id = $1',
      [playerId],
    );
  }

  async withId(id: string): Promise<OrbRow | null> {
    return isId(id) ? this.database.manager.findOneBy(OrbRow, { id }) : null;
  }

  async drawIfMissing(id: string, draw: (ward: Ward) => string): Promise<void> {
    const db = this.database.manager;
    const orb = await db.findOneBy(OrbRow, { id, picture: IsNull() });
    if (orb) await db.update(OrbRow, id, { picture: draw(orb.ward) });
  }

  /** One player's, or with null everyone's. Newest first, each under the id of its orb. */
  poems(playerId: string | null, limit: number): Promise<PoemRow[]> {
    return rowsOf(
      this.database,
      `SELECT id, player_id AS "playerId", poem, created_at AS "createdAt" FROM orbs
       WHERE poem IS NOT NULL AND ${equalsIfGiven('player_id', '$1', playerId)}
       ORDER BY created_at DESC, id LIMIT $2`,
      [playerId, limit],
    );
  }

  /** The orb keeps its score and its picture. False if it has no poem to remove. */
  removePoem(orbId: string, by: AuditContext): Promise<boolean> {
    return this.database.transaction(async (tx) => {
      const [orb] = await rowsOf<Pick<OrbRow, 'playerId'>>(
        tx,
        'UPDATE orbs SET poem = NULL WHERE id = $1 AND poem IS NOT NULL RETURNING player_id AS "playerId"',
        [orbId],
      );
      if (orb) await audit(tx, by, 'REMOVE_POEM', { ...orb, orbId });
      return orb !== undefined;
    });
  }
}
