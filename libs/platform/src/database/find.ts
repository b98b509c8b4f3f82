import type { DataSource, EntityMetadata, EntityTarget } from 'typeorm';
import { rowsOf } from './sql.js';

/*
 * For the busiest reads, whose rows come straight from the driver: TypeORM's query building and
 * hydration cost more than their queries.
 */

/** A select list that names each column after its property. By default it has them all. */
export function selectionOf({ columns }: EntityMetadata, only?: readonly PropertyKey[]): string {
  return columns
    .filter(({ propertyName }) => !only || only.includes(propertyName))
    .map(({ databaseName, propertyName }) => `${databaseName} AS "${propertyName}"`)
    .join(', ');
}

/** Reads some properties of many rows, of those that meet a condition. */
export function finderById<Entity extends { id: string }, Property extends keyof Entity>(
  database: DataSource,
  entity: EntityTarget<Entity>,
  properties: readonly Property[],
  condition = 'true',
): (ids: readonly string[]) => Promise<Pick<Entity, Property>[]> {
  const table = database.getMetadata(entity);
  const statement = `SELECT ${selectionOf(table, properties)} FROM ${table.tableName}
    WHERE id = ANY($1) AND ${condition}`;
  return (ids) => rowsOf(database, statement, [ids]);
}
