import { Module } from '@nestjs/common';
import { DailyResolver } from './daily.resolver.js';

@Module({ providers: [DailyResolver] })
export class DailyModule {}
