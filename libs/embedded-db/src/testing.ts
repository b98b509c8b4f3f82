import { randomUUID } from 'node:crypto';
import { describe } from '@jest/globals';
import pg from 'pg';
import type { Engine } from './database.js';
import { startScratchDatabase } from './scratch.js';

export { FaultyProxy } from './faulty-proxy.js';

/** Set by Jest's global set-up, when it has started PostgreSQL for the whole test run. */
const serverUrl = process.env.CHAOSFORGE_TEST_POSTGRES_URL;

export interface TestDatabase {
  readonly url: string;
  readonly engine: Engine;
  drop(): Promise<void>;
}

type Describe = (title: string, body: () => void) => void;

/** An empty database for one suite: on the test run's PostgreSQL, or else a PGlite of its own. */
export async function createTestDatabase(): Promise<TestDatabase> {
  if (!serverUrl) {
    const pglite = await startScratchDatabase('pglite');
    return { url: pglite.url, engine: 'pglite', drop: () => pglite.stop() };
  }
  const name = `suite_${randomUUID().replaceAll('-', '')}`;
  await execute(serverUrl, `CREATE DATABASE ${name}`);
  return {
    url: new URL(name, serverUrl).href,
    engine: 'postgres',
    drop: () => execute(serverUrl, `DROP DATABASE ${name} WITH (FORCE)`),
  };
}

/** `describe`, or a skip that says what is missing. The run's report lists every skip. */
export function describeNeeding(program: string, found: boolean): Describe {
  return (title, body) =>
    found ? describe(title, body) : describe.skip(`${title} (needs ${program})`, body);
}

export const describeOnPostgres = describeNeeding('PostgreSQL', serverUrl !== undefined);

async function execute(url: string, sql: string): Promise<void> {
  const client = new pg.Client(url);
  await client.connect();
  try {
    await client.query(sql);
  } finally {
    await client.end();
  }
}
