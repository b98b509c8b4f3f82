import pg from 'pg';
import { createTestDatabase } from '../src/testing.js';

it('gives each suite a database that no other can see', async () => {
  const databases = [await createTestDatabase(), await createTestDatabase()];
  const [first, second] = databases.map(({ url }) => new pg.Pool({ connectionString: url }));

  await first.query('CREATE TABLE note (body text)');

  await expect(second.query('SELECT * FROM note')).rejects.toThrow('"note" does not exist');
  await Promise.all([first.end(), second.end()]);
  await Promise.all(databases.map((database) => database.drop()));
});
