import { randomBytes } from 'node:crypto';
import { userInfo } from 'node:os';
import { startApi } from '@chaosforge/api';
import { BulkJobs } from '@chaosforge/domain/moderation';
import { openPlatform } from '@chaosforge/platform';
import { TABLES } from '@chaosforge/domain/database';
import { ApiClient } from '../remote/api-client.js';
import { Storage } from '../serve/storage.js';
import type { Teardown } from '../serve/teardown.js';
import type { Connection } from './admin-client.js';

/** Starts an API for this command alone, which knows it by a token that never leaves the process. */
export async function connectLocally(data: string, teardown: Teardown): Promise<Connection> {
  const storage = new Storage(data, teardown);
  const chosen = {
    CHAOSFORGE_HOST: '127.0.0.1',
    CHAOSFORGE_PORT: '0',
    CHAOSFORGE_LOG_LEVEL: 'error',
    CHAOSFORGE_RATE_LIMIT: 'off',
  };
  storage.settings(chosen);
  const config = storage.settings({ ...chosen, DATABASE_URL: await storage.existingDatabaseUrl() });
  const operator = { name: userName(), token: randomBytes(32).toString('hex') };
  const api = await startApi(config, { operator });
  teardown.add(() => api.close());

  // No worker may be running, so the command works on a bulk job itself while it waits for one.
  const openJobs = async (): Promise<BulkJobs> => {
    const platform = await openPlatform(config, 'admin', TABLES);
    teardown.add(() => platform.close());
    return new BulkJobs(platform.database, platform.clock, platform.changes);
  };
  let jobs: BulkJobs | undefined;
  return {
    api: new ApiClient(api.url, { token: operator.token }),
    advanceJob: async () => (jobs ??= await openJobs()).advance(),
  };
}

// A container's user may have a number and no name.
function userName(): string {
  try {
    return process.env.SUDO_USER ?? userInfo().username;
  } catch {
    return 'operator';
  }
}
