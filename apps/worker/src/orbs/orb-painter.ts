import { Config, OrbQueue, type Service } from '@chaosforge/platform';
import { OrbStore } from '@chaosforge/domain/hub';
import { Injectable, type OnModuleInit, type OnModuleDestroy } from '@nestjs/common';
import { pictureOf } from './picture.js';

/** Draws each newly crafted orb. An orb always gets the same picture, so a repeat does no harm. */
@Injectable()
export class OrbPainter implements OnModuleInit, OnModuleDestroy {
  private consumer?: Service;

  constructor(
    private readonly config: Config,
    private readonly orbs: OrbStore,
    private readonly queue: OrbQueue,
  ) {}

  async onModuleInit(): Promise<void> {
    this.consumer = await this.queue.consume(this.config.workerConcurrency, ({ id }) =>
      this.orbs.drawIfMissing(id, (ward) => pictureOf(ward, id)),
    );
  }

  async onModuleDestroy(): Promise<void> {
    await this.consumer?.close();
  }
}
