import { Module } from '@nestjs/common';
import { Audiences } from './audiences.js';
import { Broadcasts } from './broadcasts.js';
import { Listings } from './listings.js';
import { LiveResolver } from './live.resolver.js';

@Module({ providers: [Audiences, Broadcasts, Listings, LiveResolver] })
export class LiveModule {}
