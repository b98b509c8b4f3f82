import { rowsOf, type Queryable } from '@chaosforge/platform';

/** Every name here is already quoted for use in a statement. */
interface Table {
  name: string;
  columns: string[];
  /** The columns that are not generated. */
  writable: string[];
}

/** TypeORM's own table. A backup lists the migrations in its header instead. */
const MIGRATIONS = 'migrations';

/** The game's tables. Unlogged ones hold what may be forgotten, and the queue has its own schema. */
export function tablesOf(db: Queryable): Promise<Table[]> {
  return rowsOf<Table>(
    db,
    `SELECT quote_ident(relname) AS name,
       array_agg(quote_ident(attname) ORDER BY attnum) AS columns,
       array_agg(quote_ident(attname) ORDER BY attnum) FILTER (WHERE attgenerated = '') AS writable
     FROM pg_class JOIN pg_attribute ON attrelid = pg_class.oid AND attnum > 0 AND NOT attisdropped
     WHERE relnamespace = current_schema()::regnamespace AND relkind = 'r'
       AND relpersistence = 'p' AND relname <> $1
     GROUP BY relname ORDER BY relname`,
    [MIGRATIONS],
  );
}

/** The sequences that have been used. */
export function sequencesOf(db: Queryable): Promise<{ sequence: string; value: string }[]> {
  return rowsOf(
    db,
    `SELECT quote_ident(sequencename) AS sequence, last_value::text AS value FROM pg_sequences
     WHERE schemaname = current_schema() AND last_value IS NOT NULL AND sequencename <> $1`,
    [`${MIGRATIONS}_id_seq`],
  );
}

export function foreignKeysOf(db: Queryable): Promise<{ drop: string; add: string }[]> {
  return rowsOf(
    db,
    `SELECT format('ALTER TABLE %s DROP CONSTRAINT %I', conrelid::regclass, conname) AS drop,
       format('ALTER TABLE %s ADD CONSTRAINT %I %s', conrelid::regclass, conname,
         pg_get_constraintdef(oid)) AS add
     FROM pg_constraint WHERE contype = 'f' AND connamespace = current_schema()::regnamespace`,
  );
}
