import { AudienceStore, LiveListings } from '@chaosforge/domain/live';
import { Module } from '@nestjs/common';
import { Broadcasts } from './broadcasts.js';
import { LiveResolver } from './live.resolver.js';

@Module({ providers: [AudienceStore, Broadcasts, LiveListings, LiveResolver] })
export class LiveModule {}
