import { Config, OrbQueue, type Service } from '@chaosforge/platform';
import { OrbRow } from '@chaosforge/domain/hub';
import { Injectable, type OnModuleInit, type OnModuleDestroy } from '@nestjs/common';
import { DataSource, IsNull } from 'typeorm';
import { pictureOf } from './picture.js';

/** Draws each newly crafted orb. An orb always gets the same picture, so a repeat does no harm. */
@Injectable()
export class Painter implements OnModuleInit, OnModuleDestroy {
  private consumer?: Service;

  constructor(
    private readonly config: Config,
    private readonly database: DataSource,
    private readonly queue: OrbQueue,
  ) {}

  async onModuleInit(): Promise<void> {
    this.consumer = await this.queue.consume(this.config.workerConcurrency, ({ id }) =>
      this.draw(id),
    );
  }

  async onModuleDestroy(): Promise<void> {
    await this.consumer?.close();
  }

  private async draw(id: string): Promise<void> {
    const db = this.database.manager;
    const orb = await db.findOneBy(OrbRow, { id, picture: IsNull() });
    if (orb) await db.update(OrbRow, id, { picture: pictureOf(orb.ward, id) });
  }
}
