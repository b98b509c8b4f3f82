import { BoardExporter } from '@chaosforge/domain/boards';
import { GiveawayStore, OrbStore } from '@chaosforge/domain/hub';
import { BulkJobs, Moderation, ReportStore } from '@chaosforge/domain/moderation';
import { Module } from '@nestjs/common';
import { RunsModule } from '../runs/runs.module.js';
import { BoardExportController } from './board-export.controller.js';
import { GiveawaysResolver } from './giveaways.resolver.js';
import { JobsResolver } from './jobs.resolver.js';
import { ReportsResolver } from './reports.resolver.js';
import { SanctionsResolver } from './sanctions.resolver.js';
import { SeasonsResolver } from './seasons.resolver.js';
import { AuditContexts } from './audit-contexts.js';
import { StaffResolver } from './staff.resolver.js';

@Module({
  imports: [RunsModule],
  controllers: [BoardExportController],
  providers: [
    GiveawaysResolver,
    JobsResolver,
    ReportsResolver,
    SanctionsResolver,
    SeasonsResolver,
    StaffResolver,
    AuditContexts,
    BoardExporter,
    BulkJobs,
    GiveawayStore,
    Moderation,
    OrbStore,
    ReportStore,
  ],
})
export class AdminModule {}
