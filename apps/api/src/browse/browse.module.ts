import { RunSearch } from '@chaosforge/domain/browse';
import { Module } from '@nestjs/common';
import { BrowseResolver } from './browse.resolver.js';
import { Views } from './views.js';

@Module({ providers: [RunSearch, BrowseResolver, Views] })
export class BrowseModule {}
