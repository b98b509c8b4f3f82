import { describeWith } from '../src/tools.js';
import { itLosesNothing } from '../test/proof/chaos.js';

const FULL = { runCount: 2_000, rounds: 8 };
const TIMEOUT_MS = 3_600_000;

describe('with its queue in PostgreSQL, the service', () =>
  itLosesNothing({ queue: 'postgres', ...FULL }, TIMEOUT_MS));

describeWith('redis-server')('with its queue in Redis, the service', () =>
  itLosesNothing({ queue: 'redis', ...FULL }, TIMEOUT_MS),
);
