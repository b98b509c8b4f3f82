import { createReadStream, readdirSync, readFileSync } from 'node:fs';
import { openBackup, restore } from '@chaosforge/domain/backup';
import { loadDump } from '@chaosforge/domain/testing';

const FOLDER = new URL('../../../releases/', import.meta.url);

export const RELEASES = readdirSync(FOLDER);

/** What a release stored, as `npm run freeze` recorded it. */
export function released(release) {
  const path = (name) => new URL(`${release}/${name}`, FOLDER);
  const read = (name) => readFileSync(path(name));
  const record = JSON.parse(read('database.json'));
  return {
    ...record,
    read,
    loadDump: (url) => loadDump(url, read('database.sql.gz')),
    async restoreBackup(url) {
      const backup = await openBackup(release, createReadStream(path('database.cfbackup')));
      await restore(url, backup, { at: new Date(record.takenAt) });
    },
  };
}

/** Asks a server what the release was asked, as the same people. */
export function itAnswersAsBefore(server, { answers, people }) {
  it.each(answers)('answers the $asker as before: $query', async ({ asker, query, data }) => {
    const client = people[asker] ? server.visitor.signedIn(people[asker]) : server.visitor;
    expect(await client.ask(query)).toEqual(data);
  });
}
