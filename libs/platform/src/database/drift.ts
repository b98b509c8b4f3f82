import type { DataSource } from 'typeorm';
import { withDatabase, type Tables } from './data-source.js';
import { rowsOf } from './sql.js';

/** Each way in which a migrated database differs from the entities. None means that they agree. */
export function schemaDrift(databaseUrl: string, tables: Tables): Promise<string[]> {
  return withDatabase(databaseUrl, tables, async (database) => {
    // TypeORM compares keys, indexes and defaults, but overlooks a table that has no entity.
    const { upQueries } = await database.driver.createSchemaBuilder().log();
    const [made, declared] = [await madeColumns(database), declaredColumns(database)];
    return [
      ...made.filter((one) => !declared.includes(one)).map((one) => `No entity declares ${one}`),
      ...declared.filter((one) => !made.includes(one)).map((one) => `No migration makes ${one}`),
      ...upQueries.map(({ query }) => `The entities ask for ${query}`),
    ];
  });
}

async function madeColumns(database: DataSource): Promise<string[]> {
  const rows = await rowsOf<{ made: string }>(
    database,
    `SELECT format('%s.%s %s%s', relname, attname, format_type(atttypid, atttypmod),
       CASE WHEN attnotnull THEN ' NOT NULL' END) AS made
     FROM pg_class JOIN pg_attribute ON attrelid = pg_class.oid AND attnum > 0 AND NOT attisdropped
     WHERE relnamespace = current_schema()::regnamespace AND relkind IN ('r', 'p')
       AND relname <> 'migrations' ORDER BY relname, attnum`,
  );
  return rows.map(({ made }) => made);
}

function declaredColumns({ entityMetadatas, driver }: DataSource): string[] {
  return entityMetadatas.flatMap(({ tableName, columns }) =>
    columns.map((column) => {
      const type = driver.normalizeType(column) + (column.isArray ? '[]' : '');
      return `${tableName}.${column.databaseName} ${type}${column.isNullable ? '' : ' NOT NULL'}`;
    }),
  );
}
