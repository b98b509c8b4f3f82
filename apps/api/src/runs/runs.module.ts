import { ReplayStore, RunLifeCycle, RunLogs, RunStarter } from '@chaosforge/domain/runs';
import { Module } from '@nestjs/common';
import { RacesModule } from '../races/races.module.js';
import { PlayResolver } from './play.resolver.js';
import { ReplaysController } from './replays.controller.js';
import { RunResolver } from './run.resolver.js';

@Module({
  imports: [RacesModule],
  controllers: [ReplaysController],
  exports: [RunLifeCycle],
  providers: [RunLifeCycle, PlayResolver, ReplayStore, RunLogs, RunStarter, RunResolver],
})
export class RunsModule {}
