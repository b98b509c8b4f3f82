import { RunSearch, ViewCounter } from '@chaosforge/domain/browse';
import { Module } from '@nestjs/common';
import { BrowseResolver } from './browse.resolver.js';

@Module({ providers: [RunSearch, BrowseResolver, ViewCounter] })
export class BrowseModule {}
