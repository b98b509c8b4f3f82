import type { MigrationInterface, QueryRunner } from 'typeorm';

/** What moderation keeps of a deleted account: its reports and its id, but none of its names. */
export class DeletedAccounts implements MigrationInterface {
  readonly name = 'DeletedAccounts0000000000007';

  async up(runner: QueryRunner): Promise<void> {
    await runner.query(String.raw`
      ALTER TABLE reports DROP CONSTRAINT reports_reporter_id_fkey,
        ADD FOREIGN KEY (reporter_id) REFERENCES players ON DELETE SET NULL;
      DROP INDEX reports_one_flag;
      CREATE UNIQUE INDEX reports_one_flag ON reports (run_id, topic)
        WHERE topic IN ('PACE', 'MISMATCH');

      CREATE INDEX audit_log_actor ON audit_log (actor_id) WHERE actor_id IS NOT NULL;

      -- Only whole names go from a reason, or deleting a player called Al would spoil "Also".
      CREATE FUNCTION erase_audit_names(account uuid, last_name text) RETURNS void
      LANGUAGE sql AS $$
        UPDATE audit_log SET
          actor_name = CASE WHEN actor_id = account THEN '' ELSE actor_name END,
          details = CASE WHEN player_id = account THEN details - 'from' - 'to' ELSE details END,
          reason = coalesce(regexp_replace(reason, (
            SELECT '(?<![a-z0-9])('
              || string_agg(regexp_replace(name, '[].^$*+?(){}|\\[]', '\\\&', 'g'), '|')
              || ')(?![a-z0-9])'
            FROM (
              SELECT last_name
              UNION SELECT actor_name FROM audit_log WHERE actor_id = account
              UNION SELECT unnest(ARRAY[details ->> 'from', details ->> 'to'])
                FROM audit_log WHERE player_id = account
            ) known (name) WHERE name <> ''
          ), '[deleted]', 'gi'), reason)
        WHERE player_id = account OR actor_id = account
      $$;
      CREATE FUNCTION erase_deleted_names() RETURNS trigger LANGUAGE plpgsql AS $$
      BEGIN PERFORM erase_audit_names(OLD.id, OLD.name); RETURN NULL; END $$;
      CREATE TRIGGER erase_names AFTER DELETE ON players
        FOR EACH ROW EXECUTE FUNCTION erase_deleted_names();

      DROP TRIGGER append_only ON audit_log;
      SELECT erase_audit_names(account, NULL)
      FROM (SELECT player_id FROM audit_log UNION SELECT actor_id FROM audit_log) named (account)
      WHERE account IS NOT NULL AND NOT EXISTS (SELECT FROM players WHERE id = account);

      -- Erasing names is the one change that is let through, and it runs inside another trigger.
      CREATE TRIGGER append_only BEFORE UPDATE OR DELETE ON audit_log
        FOR EACH ROW WHEN (pg_trigger_depth() = 0) EXECUTE FUNCTION refuse_audit_change();
    `);
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query(`
      DROP TRIGGER append_only ON audit_log;
      CREATE TRIGGER append_only BEFORE UPDATE OR DELETE ON audit_log
        FOR EACH ROW EXECUTE FUNCTION refuse_audit_change();
      DROP FUNCTION erase_deleted_names, erase_audit_names CASCADE;
      DROP INDEX audit_log_actor, reports_one_flag;
      DELETE FROM reports WHERE reporter_id IS NULL AND topic NOT IN ('PACE', 'MISMATCH');
      CREATE UNIQUE INDEX reports_one_flag ON reports (run_id, topic) WHERE reporter_id IS NULL;
      ALTER TABLE reports DROP CONSTRAINT reports_reporter_id_fkey,
        ADD FOREIGN KEY (reporter_id) REFERENCES players ON DELETE CASCADE;
    `);
  }
}
