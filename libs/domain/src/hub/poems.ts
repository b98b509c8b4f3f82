import { Injectable } from '@nestjs/common';
import { DataSource } from 'typeorm';
import { equalsIfGiven, rowsOf } from '@chaosforge/platform';
import { audit, type AuditContext } from '../moderation/audit.js';
import { OrbRow } from './hub.entities.js';

export type PoemRow = Pick<OrbRow, 'id' | 'playerId' | 'poem' | 'createdAt'>;

/** Players' poems, for a moderator. */
@Injectable()
export class Poems {
  constructor(private readonly database: DataSource) {}

  /** Newest first, each under the id of its orb. */
  list({ playerId, limit }: { playerId?: string; limit: number }): Promise<PoemRow[]> {
    return rowsOf(
      this.database,
      `SELECT id, player_id AS "playerId", poem, created_at AS "createdAt" FROM orbs
       WHERE poem IS NOT NULL AND ${equalsIfGiven('player_id', '$1', playerId)}
       ORDER BY created_at DESC, id LIMIT $2`,
      [playerId, limit],
    );
  }

  /** Null if there is no such orb. */
  async authorOf(orbId: string): Promise<string | null> {
    return (await this.database.manager.findOneBy(OrbRow, { id: orbId }))?.playerId ?? null;
  }

  /** The orb keeps its score and its picture. False if it has no poem to remove. */
  remove(orbId: string, by: AuditContext): Promise<boolean> {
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
