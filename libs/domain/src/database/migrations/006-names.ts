import type { MigrationInterface, QueryRunner } from 'typeorm';
import { digestOf, exactKeyOf, nameWithKeys } from '../../players/name-keys.js';
import { rowsOf } from '@chaosforge/platform';

const BATCH_ROWS = 2_000;

interface Named {
  id: string;
  name: string;
}

export class Names implements MigrationInterface {
  readonly name = 'Names0000000000006';

  async up(runner: QueryRunner): Promise<void> {
    await remakeKeys(runner);
    await runner.query(`
      CREATE TABLE former_names (
        key_digest bytea PRIMARY KEY,
        shape_digest bytea NOT NULL,
        player_id uuid REFERENCES players ON DELETE SET NULL,
        held_until timestamptz
      );
      CREATE INDEX former_names_shape ON former_names (shape_digest);
      CREATE INDEX former_names_player ON former_names (player_id);

      -- A hold ends with its player. A removal does not, or deleting the account would undo it.
      CREATE FUNCTION drop_name_hold() RETURNS trigger LANGUAGE plpgsql AS $$
      BEGIN DELETE FROM former_names WHERE key_digest = NEW.key_digest; RETURN NULL; END $$;
      CREATE TRIGGER ends_with_player AFTER UPDATE ON former_names FOR EACH ROW
        WHEN (NEW.player_id IS NULL AND NEW.held_until IS NOT NULL)
        EXECUTE FUNCTION drop_name_hold();
    `);
    await recordRemovals(runner);
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query('DROP TABLE former_names; DROP FUNCTION drop_name_hold');
  }
}

/** Where names now share a key or a shape, the oldest registered player keeps it. */
async function remakeKeys(runner: QueryRunner): Promise<void> {
  await runner.query(
    'CREATE TEMPORARY TABLE new_keys (id uuid, key text, shape text, exact text) ON COMMIT DROP',
  );
  for await (const players of batchesOf(runner, 'SELECT id, name FROM players')) {
    const names = players.map(({ name }) => nameWithKeys(name));
    await runner.query(
      'INSERT INTO new_keys SELECT * FROM unnest($1::uuid[], $2::text[], $3::text[], $4::text[])',
      [
        players.map(({ id }) => id),
        names.map(({ nameKey }) => nameKey),
        names.map(({ nameShape }) => nameShape),
        names.map(({ name }) => exactKeyOf(name)),
      ],
    );
  }
  // A new key may be another row's old one, so the indexes are off while the rows change.
  await runner.query(`
    DROP INDEX players_name_key, players_name_shape;
    UPDATE players SET name_key = made.key, name_shape = made.shape
    FROM (
      SELECT id,
        CASE row_number() OVER same_key WHEN 1 THEN key ELSE exact END AS key,
        CASE row_number() OVER same_shape WHEN 1 THEN shape ELSE exact END AS shape
      FROM new_keys JOIN players USING (id)
      WINDOW same_key AS (PARTITION BY key ORDER BY password_hash IS NULL, created_at, id),
        same_shape AS (PARTITION BY shape ORDER BY password_hash IS NULL, created_at, id)
    ) AS made
    WHERE players.id = made.id AND (name_key, name_shape) <> (made.key, made.shape);
    CREATE UNIQUE INDEX players_name_key ON players (name_key);
    CREATE UNIQUE INDEX players_name_shape ON players (name_shape);
  `);
}

/** The names that moderators have removed so far, less those that somebody bears again. */
async function recordRemovals(runner: QueryRunner): Promise<void> {
  const removals = `SELECT player_id AS id, details->>'from' AS name FROM audit_log
    WHERE act = 'RENAME' AND details->>'from' IS NOT NULL ORDER BY audit_log.id DESC`;
  for await (const batch of batchesOf(runner, removals)) {
    const names = batch.map(({ name }) => nameWithKeys(name));
    await runner.query(
      `INSERT INTO former_names (key_digest, shape_digest, player_id)
       SELECT key_digest, shape_digest, (SELECT id FROM players WHERE id = player)
       FROM unnest($1::uuid[], $2::text[], $3::bytea[], $4::bytea[])
         AS removed (player, key, key_digest, shape_digest)
       WHERE NOT EXISTS (SELECT FROM players WHERE name_key = key)
       ON CONFLICT DO NOTHING`,
      [
        batch.map(({ id }) => id),
        names.map(({ nameKey }) => nameKey),
        names.map(({ nameKey }) => digestOf(nameKey)),
        names.map(({ nameShape }) => digestOf(nameShape)),
      ],
    );
  }
}

async function* batchesOf(runner: QueryRunner, query: string): AsyncGenerator<Named[]> {
  await runner.query(`DECLARE named NO SCROLL CURSOR FOR ${query}`);
  for (;;) {
    const rows = await rowsOf<Named>(runner.manager, `FETCH ${BATCH_ROWS} FROM named`);
    if (rows.length === 0) break;
    yield rows;
  }
  await runner.query('CLOSE named');
}
