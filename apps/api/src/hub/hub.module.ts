import { Module } from '@nestjs/common';
import { EstateResolver } from './estate.resolver.js';
import { GoldResolver } from './gold.resolver.js';
import { HubResolver } from './hub.resolver.js';
import { Hubs } from './hubs.js';
import { LedgerResolver } from './ledger.resolver.js';
import { PicturesController } from './pictures.controller.js';

@Module({
  controllers: [PicturesController],
  providers: [EstateResolver, GoldResolver, HubResolver, Hubs, LedgerResolver],
})
export class HubModule {}
