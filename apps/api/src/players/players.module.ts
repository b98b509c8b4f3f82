import { Module } from '@nestjs/common';
import { Follows } from './follows.js';
import { PlayerResolver } from './player.resolver.js';
import { Profiles } from './profiles.js';

@Module({ providers: [Follows, PlayerResolver, Profiles], exports: [Follows] })
export class PlayersModule {}
