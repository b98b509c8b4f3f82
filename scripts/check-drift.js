// Fails unless the committed schema.graphql and migrations are what the code asks for.
import { migrate, schemaDrift } from '@chaosforge/platform';
import { TABLES } from '@chaosforge/domain/database';
import { startScratchDatabase } from '@chaosforge/embedded-db';
import { run, say } from './run.js';

run(process.execPath, ['apps/api/dist/write-schema.js', '--check']);

const database = await startScratchDatabase();
try {
  await migrate(database.url, TABLES);
  const differences = await schemaDrift(database.url, TABLES);
  if (differences.length > 0) {
    say(['The entities and the migrations differ:', ...differences].join('\n  '));
    process.exitCode = 1;
  }
} finally {
  await database.stop();
}
