import type { DataSource, EntityTarget } from 'typeorm';
import { rowsOf } from './sql.js';

/**
 * A quick way to read some properties of many rows. They come straight from the driver: on a page
 * of a board, TypeORM's query building and hydration cost more than the query.
 */
export function finderById<Entity extends { id: string }, Property extends keyof Entity>(
  database: DataSource,
  entity: EntityTarget<Entity>,
  properties: readonly Property[],
): (ids: readonly string[]) => Promise<Pick<Entity, Property>[]> {
  const { columns, tableName } = database.getMetadata(entity);
  const selected = columns
    .filter(({ propertyName }) => properties.includes(propertyName as Property))
    .map(({ databaseName, propertyName }) => `${databaseName} AS "${propertyName}"`);
  const statement = `SELECT ${selected.join(', ')} FROM ${tableName} WHERE id = ANY($1)`;
  return (ids) => rowsOf(database, statement, [ids]);
}
