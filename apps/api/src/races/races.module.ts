import { RaceRecordStore } from '@chaosforge/domain/race-records';
import {
  Heartbeat,
  QuickRaces,
  RaceDeadlines,
  RaceLists,
  RacePlay,
  RaceTransactions,
  Rooms,
} from '@chaosforge/domain/races';
import { RunLifeCycle } from '@chaosforge/domain/runs';
import { Module } from '@nestjs/common';
import { PastRacesResolver, RaceOfRacerResolver } from './past-races.resolver.js';
import { QuickRaceResolver } from './quick-race.resolver.js';
import { RaceFeeds } from './race-feeds.js';
import { RaceTimers } from './race-timers.js';
import { RaceResolver } from './race.resolver.js';
import { RacerOfRunResolver, RacerResolver } from './racer.resolver.js';
import { RecordResolver } from './record.resolver.js';
import { RecordsController } from './records.controller.js';
import { RoomCodes } from './room-codes.js';
import { RoomsResolver } from './rooms.resolver.js';

@Module({
  controllers: [RecordsController],
  exports: [RaceLists, RacePlay, RaceTransactions],
  providers: [
    Heartbeat,
    PastRacesResolver,
    QuickRaceResolver,
    QuickRaces,
    RaceDeadlines,
    RaceFeeds,
    RaceLists,
    RaceOfRacerResolver,
    RacePlay,
    RaceRecordStore,
    RaceResolver,
    RacerOfRunResolver,
    RacerResolver,
    RaceTimers,
    RaceTransactions,
    RecordResolver,
    RoomCodes,
    Rooms,
    RoomsResolver,
    RunLifeCycle,
  ],
})
export class RacesModule {}
