import { DailyStore } from '@chaosforge/domain/dailies';
import { Module } from '@nestjs/common';
import { DailyResolver } from './daily.resolver.js';

@Module({ providers: [DailyStore, DailyResolver] })
export class DailyModule {}
