import { QueryFailedError, type EntityManager, type EntityTarget } from 'typeorm';

/** Whatever runs statements: the data source, or the manager of a transaction. */
export type Queryable = Pick<EntityManager, 'query'>;

/**
 * Runs a statement and returns its rows. TypeORM wraps those of a top-level UPDATE or DELETE as
 * `[rows, count]`; this does not.
 */
export async function rowsOf<Row extends object>(
  db: Queryable,
  statement: string,
  parameters: unknown[] = [],
): Promise<Row[]> {
  const result = await db.query<Row[] | [Row[], number]>(statement, parameters);
  return Array.isArray(result[0]) ? result[0] : (result as Row[]);
}

/** Runs a statement that always gives exactly one row. */
export async function rowOf<Row extends object>(
  db: Queryable,
  statement: string,
  parameters: unknown[] = [],
): Promise<Row> {
  const [row] = await rowsOf<Row>(db, statement, parameters);
  if (!row) throw new Error(`No row came from: ${statement}`);
  return row;
}

/**
 * A select list that names each column after its property. By default it has them all. The busiest
 * reads use it, as TypeORM's query building and hydration cost more than their queries.
 */
export function selectionOf<Row extends object>(
  db: Pick<EntityManager, 'getRepository'>,
  entity: EntityTarget<Row>,
  only?: readonly (keyof Row)[],
): string {
  const { columns } = db.getRepository(entity).metadata;
  return columns
    .filter(({ propertyName }) => !only || only.includes(propertyName as keyof Row))
    .map(({ databaseName, propertyName }) => `${databaseName} AS "${propertyName}"`)
    .join(', ');
}

/**
 * SQL for a filter that may be left out. One text for both cases, as in `$1 IS NULL OR id = $1`, would
 * be prepared with a plan that cannot use the column's index.
 */
export function equalsIfGiven(column: string, parameter: string, value: unknown): string {
  return value === null || value === undefined
    ? `${parameter}::text IS NULL`
    : `${column} = ${parameter}`;
}

/**
 * SQL for the rows of a batch, whose columns are the first parameters, as arrays of these types. If
 * PostgreSQL could see that a batch is small, it would plan the statement anew for each, which costs
 * more than running it. The subqueries hide the size.
 */
export function batchOf(...types: string[]): string {
  const arrays = types.map((type, index) => `(SELECT $${index + 1}::${type}[])`);
  return `unnest(${arrays.join(', ')})`;
}

/** SQL for a table, narrowed to the rows whose unique key is in `$1`. A key given twice gives its row twice. */
export function withKeys(table: string, key = 'id', type = 'uuid'): string {
  // `LIMIT 1` forces a look-up by key, however small the table was when the plan was made.
  return `${batchOf(type)} wanted,
    LATERAL (SELECT * FROM ${table} WHERE ${key} = wanted LIMIT 1) ${table}`;
}

export function isUniqueViolation(error: unknown): boolean {
  return error instanceof QueryFailedError && 'code' in error && error.code === '23505';
}
