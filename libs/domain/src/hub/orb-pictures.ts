import type { Ward } from '@chaosforge/hub';
import { Injectable } from '@nestjs/common';
import { DataSource, IsNull } from 'typeorm';
import { OrbRow } from './hub.entities.js';

@Injectable()
export class OrbPictures {
  constructor(private readonly database: DataSource) {}

  async drawIfMissing(id: string, draw: (ward: Ward) => string): Promise<void> {
    const db = this.database.manager;
    const orb = await db.findOneBy(OrbRow, { id, picture: IsNull() });
    if (orb) await db.update(OrbRow, id, { picture: draw(orb.ward) });
  }
}
