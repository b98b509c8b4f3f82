import { ReplayStore, RunLifeCycle, RunLogs, RunStarter } from '@chaosforge/domain/runs';
import { Module } from '@nestjs/common';
import { PlayResolver } from './play.resolver.js';
import { ReplaysController } from './replays.controller.js';
import { RunResolver } from './run.resolver.js';

@Module({
  controllers: [ReplaysController],
  exports: [RunLifeCycle],
  providers: [RunLifeCycle, PlayResolver, ReplayStore, RunLogs, RunStarter, RunResolver],
})
export class RunsModule {}
