import type { MigrationInterface, QueryRunner } from 'typeorm';

export class RevokedKeys implements MigrationInterface {
  readonly name = 'RevokedKeys0000000000008';

  async up(runner: QueryRunner): Promise<void> {
    await runner.query(`
      CREATE TABLE revoked_keys (key_id text PRIMARY KEY);

      -- Deleting a key's row is what revokes it, whether a command does so or an operator by hand.
      CREATE FUNCTION note_revoked_key() RETURNS trigger LANGUAGE plpgsql AS $$
      BEGIN
        INSERT INTO revoked_keys VALUES (OLD.key_id) ON CONFLICT DO NOTHING;
        RETURN NULL;
      END $$;
      CREATE TRIGGER revoke_key AFTER DELETE ON signing_keys
        FOR EACH ROW EXECUTE FUNCTION note_revoked_key();

      CREATE INDEX runs_signing_key ON runs ((receipt ->> 'keyId')) WHERE receipt IS NOT NULL;
      INSERT INTO revoked_keys
        SELECT receipt ->> 'keyId' FROM runs WHERE receipt IS NOT NULL
        EXCEPT SELECT key_id FROM signing_keys;

      -- A move that was cut off finds out here whether its copy was committed.
      CREATE TABLE moves (id uuid PRIMARY KEY);
    `);
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query(`
      DROP INDEX runs_signing_key;
      DROP FUNCTION note_revoked_key CASCADE;
      DROP TABLE moves, revoked_keys;
    `);
  }
}
