import { BulkJobs, Moderation } from '@chaosforge/domain/moderation';
import { Giveaways, Poems } from '@chaosforge/domain/hub';
import { GiveawaysResolver } from './giveaways.resolver.js';
import { JobsResolver } from './jobs.resolver.js';
import { ReportsResolver } from './reports.resolver.js';
import { SanctionsResolver } from './sanctions.resolver.js';
import { SeasonsResolver } from './seasons.resolver.js';
import { Staff } from './staff.js';
import { StaffResolver } from './staff.resolver.js';

export const ADMIN_RESOLVERS = [
  GiveawaysResolver,
  JobsResolver,
  ReportsResolver,
  SanctionsResolver,
  SeasonsResolver,
  StaffResolver,
];

export const ADMIN_SERVICES = [BulkJobs, Giveaways, Moderation, Poems, Staff];
