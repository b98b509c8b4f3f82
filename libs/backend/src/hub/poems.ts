import { Injectable } from '@nestjs/common';
import { DataSource, IsNull, Not } from 'typeorm';
import { OrbRow } from './hub.entities.js';

export type PoemRow = Pick<OrbRow, 'id' | 'playerId' | 'poem' | 'createdAt'>;

/** Players' poems, for a moderator. */
@Injectable()
export class Poems {
  constructor(private readonly database: DataSource) {}

  /** Newest first, each under the id of its orb. */
  list({ playerId, limit }: { playerId?: string; limit: number }): Promise<PoemRow[]> {
    return this.database.manager.find(OrbRow, {
      select: { id: true, playerId: true, poem: true, createdAt: true },
      where: { poem: Not(IsNull()), ...(playerId !== undefined && { playerId }) },
      order: { createdAt: 'DESC', id: 'ASC' },
      take: limit,
    });
  }

  /** The orb keeps its score and its picture. False if it has no poem to remove. */
  async remove(orbId: string): Promise<boolean> {
    const written = { id: orbId, poem: Not(IsNull()) };
    const { affected } = await this.database.manager.update(OrbRow, written, { poem: null });
    return affected === 1;
  }
}
