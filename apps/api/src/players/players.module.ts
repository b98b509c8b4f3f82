import { FollowStore, ProfileStore } from '@chaosforge/domain/players';
import { Module } from '@nestjs/common';
import { PlayerResolver } from './player.resolver.js';

@Module({ providers: [FollowStore, PlayerResolver, ProfileStore], exports: [FollowStore] })
export class PlayersModule {}
