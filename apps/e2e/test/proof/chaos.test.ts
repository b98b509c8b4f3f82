import { describeOnPostgres } from '@chaosforge/embedded-db/testing';
import { itLosesNothing } from './chaos.js';

describeOnPostgres('through one of each fault, the service', () =>
  itLosesNothing({ queue: 'postgres', runCount: 20, rounds: 1 }, 300_000),
);
