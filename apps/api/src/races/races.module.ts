import {
  Heartbeat,
  RaceDeadlines,
  RacePlay,
  RaceTransactions,
  Rooms,
} from '@chaosforge/domain/races';
import { RunLifeCycle } from '@chaosforge/domain/runs';
import { Module } from '@nestjs/common';
import { RaceFeeds } from './race-feeds.js';
import { RaceTimers } from './race-timers.js';
import { RaceResolver } from './race.resolver.js';
import { RacerResolver } from './racer.resolver.js';
import { RoomCodes } from './room-codes.js';
import { RoomsResolver } from './rooms.resolver.js';

@Module({
  exports: [RacePlay, RaceTransactions],
  providers: [
    Heartbeat,
    RaceDeadlines,
    RaceFeeds,
    RacePlay,
    RaceResolver,
    RacerResolver,
    RaceTimers,
    RaceTransactions,
    RoomCodes,
    Rooms,
    RoomsResolver,
    RunLifeCycle,
  ],
})
export class RacesModule {}
