import { engineSetting, findPostgres, startScratchDatabase } from '@chaosforge/embedded-db';

/** One PostgreSQL serves the whole test run. Without it, each suite starts a PGlite. */
export default async function startDatabase() {
  if (engineSetting() === 'pglite' || !findPostgres()) return;
  globalThis.testRunDatabase = await startScratchDatabase('postgres');
  process.env.CHAOSFORGE_TEST_POSTGRES_URL = globalThis.testRunDatabase.url;
  // Exiting stops the server, which is out of Ctrl-C's own reach.
  process.once('SIGINT', () => process.exit(130)).once('SIGTERM', () => process.exit(143));
}
