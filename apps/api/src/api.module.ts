import { Log } from '@chaosforge/platform';
import { ApolloDriver, type ApolloDriverConfig } from '@nestjs/apollo';
import { Module } from '@nestjs/common';
import { APP_FILTER } from '@nestjs/core';
import { GraphQLModule } from '@nestjs/graphql';
import { AccountResolver } from './accounts/account.resolver.js';
import { Accounts } from './accounts/accounts.js';
import { ExportController } from './accounts/export.controller.js';
import { NoticeResolver } from './accounts/notice.resolver.js';
import { PasswordChecks } from './accounts/password-checks.js';
import { SignInResolver } from './accounts/sign-in.resolver.js';
import { SignIns } from './accounts/sign-ins.js';
import { BoardExportController } from './admin/board-export.controller.js';
import { ADMIN_RESOLVERS, ADMIN_SERVICES } from './admin/parts.js';
import { BoardsResolver } from './boards/boards.resolver.js';
import { EntryResolver } from './boards/entry.resolver.js';
import { LeaderboardResolver } from './boards/leaderboard.resolver.js';
import { Archive } from './browse/archive.js';
import { BrowseResolver } from './browse/browse.resolver.js';
import { Views } from './browse/views.js';
import { CallsModule } from './calls/calls.module.js';
import { DailyResolver } from './daily/daily.resolver.js';
import { DocsController } from './docs/docs.controller.js';
import { apolloOptions } from './graphql/apollo.js';
import { Sockets } from './graphql/sockets.js';
import { ErrorFilter } from './http/error-filter.js';
import { Gate } from './http/gate.js';
import { HealthController } from './http/health.controller.js';
import { EstateResolver } from './hub/estate.resolver.js';
import { GoldResolver } from './hub/gold.resolver.js';
import { HubResolver } from './hub/hub.resolver.js';
import { Hubs } from './hub/hubs.js';
import { LedgerResolver } from './hub/ledger.resolver.js';
import { PicturesController } from './hub/pictures.controller.js';
import { Audiences } from './live/audiences.js';
import { Broadcasts } from './live/broadcasts.js';
import { Listings } from './live/listings.js';
import { LiveResolver } from './live/live.resolver.js';
import { Follows } from './players/follows.js';
import { PlayerResolver } from './players/player.resolver.js';
import { Profiles } from './players/profiles.js';
import { PlayResolver } from './runs/play.resolver.js';
import { ReplaysController } from './runs/replays.controller.js';
import { RunLifeCycle } from '@chaosforge/domain/runs';
import { RunLogs } from './runs/run-logs.js';
import { RunStarter } from './runs/run-starter.js';
import { RunResolver } from './runs/run.resolver.js';

export const RESOLVERS = [
  ...ADMIN_RESOLVERS,
  AccountResolver,
  BoardsResolver,
  BrowseResolver,
  DailyResolver,
  EntryResolver,
  EstateResolver,
  GoldResolver,
  HubResolver,
  LeaderboardResolver,
  LedgerResolver,
  LiveResolver,
  PlayerResolver,
  PlayResolver,
  RunResolver,
  NoticeResolver,
  SignInResolver,
];

@Module({
  imports: [
    CallsModule,
    GraphQLModule.forRootAsync<ApolloDriverConfig>({
      driver: ApolloDriver,
      inject: [Log],
      useFactory: apolloOptions,
    }),
  ],
  controllers: [
    BoardExportController,
    DocsController,
    ExportController,
    HealthController,
    PicturesController,
    ReplaysController,
  ],
  providers: [
    ...RESOLVERS,
    ...ADMIN_SERVICES,
    Accounts,
    Archive,
    Audiences,
    Broadcasts,
    Follows,
    Gate,
    Hubs,
    Listings,
    Profiles,
    RunLifeCycle,
    RunLogs,
    RunStarter,
    PasswordChecks,
    SignIns,
    Sockets,
    Views,
    { provide: APP_FILTER, useClass: ErrorFilter },
  ],
})
export class ApiModule {}
