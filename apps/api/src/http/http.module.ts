import { Module } from '@nestjs/common';
import { APP_FILTER } from '@nestjs/core';
import { ErrorFilter } from './error-filter.js';
import { HealthController } from './health.controller.js';
import { RequestHooks } from './request-hooks.js';

@Module({
  controllers: [HealthController],
  providers: [RequestHooks, { provide: APP_FILTER, useClass: ErrorFilter }],
})
export class HttpModule {}
