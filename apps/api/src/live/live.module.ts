import { AudienceStore, LiveListings, RaceListings } from '@chaosforge/domain/live';
import { Module } from '@nestjs/common';
import { Broadcasts } from './broadcasts.js';
import { LiveRacesResolver } from './live-races.resolver.js';
import { LiveResolver } from './live.resolver.js';

@Module({
  providers: [
    AudienceStore,
    Broadcasts,
    LiveListings,
    LiveRacesResolver,
    LiveResolver,
    RaceListings,
  ],
})
export class LiveModule {}
