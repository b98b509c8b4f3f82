import { Module } from '@nestjs/common';
import { Credentials } from '../accounts/credentials.js';
import { Calls } from './call.js';
import { Callers } from './caller.js';
import { ClientAddresses } from './client-addresses.js';
import { Loaders } from './loaders.js';
import { OpenCounts } from './open-counts.js';
import { RateLimits } from './rate-limits.js';
import { Turns } from './turns.js';

const providers = [
  Calls,
  Callers,
  ClientAddresses,
  Credentials,
  Loaders,
  OpenCounts,
  RateLimits,
  Turns,
];

/** Who is asking, and whether they may. */
@Module({ providers, exports: providers })
export class CallsModule {}
