import { parseArgs } from 'node:util';
import { connect, migrate } from '@chaosforge/backend';
import { DataFolder, startDatabase, startScratchDatabase } from '@chaosforge/embedded-db';

const options = { small: { type: 'boolean' }, data: { type: 'string' } };

/** Runs a task on a PostgreSQL of its own. With `--data DIR`, what was loaded is there next time. */
export async function withPostgres(task) {
  const { data } = parseArgs({ options }).values;
  const store = await (data
    ? startDatabase(DataFolder.open(data), { engine: 'postgres', disposable: true })
    : startScratchDatabase('postgres'));
  try {
    await migrate(store.url);
    const database = await connect(store.url, { poolSize: 2 });
    await task(database, store.url).finally(() => database.destroy());
  } finally {
    await store.stop();
  }
}
