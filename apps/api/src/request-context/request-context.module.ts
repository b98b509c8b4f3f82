import { CredentialStore } from '@chaosforge/domain/accounts';
import { RateLimits } from '@chaosforge/domain/limits';
import { PlayerStore } from '@chaosforge/domain/players';
import { RunStore } from '@chaosforge/domain/runs';
import { RankStore, SeasonStore } from '@chaosforge/domain/boards';
import { StaffStore } from '@chaosforge/domain/moderation';
import { RaceStore } from '@chaosforge/domain/races';
import { Module, type DynamicModule } from '@nestjs/common';
import { DiscoveryModule } from '@nestjs/core';
import { AccessDeclarations } from './allow.js';
import { RequestContextFactory } from './request-context.js';
import { Callers } from './caller.js';
import { ClientAddresses } from './client-addresses.js';
import { Loaders } from './loaders.js';
import { ConcurrencyLimits } from './concurrency-limits.js';
import { OPERATOR, StaffAccess, type Operator } from './staff-access.js';
import { PlayerQueues } from './player-queues.js';

const SERVICES = [
  RequestContextFactory,
  Callers,
  ClientAddresses,
  CredentialStore,
  Loaders,
  ConcurrencyLimits,
  PlayerStore,
  RaceStore,
  RateLimits,
  RunStore,
  RankStore,
  SeasonStore,
  StaffAccess,
  StaffStore,
  PlayerQueues,
];

/** Who is asking, and whether they may. Every feature can inject these. */
@Module({ imports: [DiscoveryModule], providers: [AccessDeclarations] })
export class RequestContextModule {
  static of(operator: Operator | null): DynamicModule {
    const providers = [...SERVICES, { provide: OPERATOR, useValue: operator }];
    return { module: RequestContextModule, global: true, providers, exports: providers };
  }
}
