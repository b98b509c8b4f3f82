import type { EntityManager } from 'typeorm';
import type { Race, Racer } from './race.entities.js';

/* Many rows in one prepared statement: they travel as one JSON array. */

type Table = typeof Race | typeof Racer;

export function rowsAsJson(db: EntityManager, table: Table, rows: readonly object[]): string {
  const { columns } = db.getRepository(table).metadata;
  const named = (row: object): object =>
    Object.fromEntries(
      columns.map(({ databaseName, propertyName }) => [
        databaseName,
        (row as Record<string, unknown>)[propertyName],
      ]),
    );
  return JSON.stringify(rows.map(named));
}

function namesOf(db: EntityManager, table: Table): { name: string; columns: string[] } {
  const { tableName, columns } = db.getRepository(table).metadata;
  return { name: tableName, columns: columns.map(({ databaseName }) => databaseName) };
}

/** SQL that inserts the rows in `$1`. */
export function insertRows(db: EntityManager, table: Table): string {
  const { name, columns } = namesOf(db, table);
  return `INSERT INTO ${name} (${columns.join()})
    SELECT ${columns.join()} FROM json_populate_recordset(null::${name}, $1)`;
}

/** SQL that writes the rows in a parameter over those with the same ids. It ends in a `WHERE`. */
export function updateRows(db: EntityManager, table: Table, parameter: string): string {
  const { name, columns } = namesOf(db, table);
  return `UPDATE ${name} SET ${columns.map((column) => `${column} = given.${column}`).join()}
    FROM json_populate_recordset(null::${name}, ${parameter}) given WHERE ${name}.id = given.id`;
}
