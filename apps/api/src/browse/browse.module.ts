import { Module } from '@nestjs/common';
import { Archive } from './archive.js';
import { BrowseResolver } from './browse.resolver.js';
import { Views } from './views.js';

@Module({ providers: [Archive, BrowseResolver, Views] })
export class BrowseModule {}
