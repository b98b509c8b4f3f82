import { GiveawayStore, HubStore, LedgerStore, OrbStore } from '@chaosforge/domain/hub';
import { Module } from '@nestjs/common';
import { GoldResolver } from './gold.resolver.js';
import { HubResolver } from './hub.resolver.js';
import { LedgerResolver } from './ledger.resolver.js';
import { PicturesController } from './pictures.controller.js';
import { SpendingResolver } from './spending.resolver.js';

const STORES = [GiveawayStore, HubStore, LedgerStore, OrbStore];

@Module({
  controllers: [PicturesController],
  providers: [GoldResolver, HubResolver, LedgerResolver, SpendingResolver, ...STORES],
})
export class HubModule {}
