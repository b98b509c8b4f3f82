import type { MigrationInterface, QueryRunner } from 'typeorm';

export class Moderating implements MigrationInterface {
  readonly name = 'Moderating0000000000005';

  async up(runner: QueryRunner): Promise<void> {
    await runner.query(`
      CREATE TABLE staff (
        player_id uuid PRIMARY KEY REFERENCES players ON DELETE CASCADE,
        role text NOT NULL
      );

      -- No foreign keys: the record of an act outlives both who did it and whom it touched.
      CREATE TABLE audit_log (
        id bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
        at timestamptz NOT NULL,
        actor_id uuid,
        actor_name text NOT NULL,
        act text NOT NULL,
        player_id uuid,
        details jsonb NOT NULL,
        reason text NOT NULL
      );
      CREATE INDEX audit_log_player ON audit_log (player_id, id);
      CREATE FUNCTION refuse_audit_change() RETURNS trigger LANGUAGE plpgsql AS $$
      BEGIN RAISE EXCEPTION 'The audit log is append-only'; END $$;
      CREATE TRIGGER append_only BEFORE UPDATE OR DELETE ON audit_log
        FOR EACH ROW EXECUTE FUNCTION refuse_audit_change();

      -- One with no reporter is a flag that the server raised.
      CREATE TABLE reports (
        id bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
        player_id uuid NOT NULL REFERENCES players ON DELETE CASCADE,
        run_id uuid REFERENCES runs ON DELETE CASCADE,
        reporter_id uuid REFERENCES players ON DELETE CASCADE,
        topic text NOT NULL,
        note text NOT NULL,
        created_at timestamptz NOT NULL,
        outcome text
      );
      CREATE UNIQUE INDEX reports_one_flag ON reports (run_id, topic) WHERE reporter_id IS NULL;
      CREATE UNIQUE INDEX reports_one_open
        ON reports (reporter_id, coalesce(run_id, player_id), topic) WHERE outcome IS NULL;
      CREATE INDEX reports_open ON reports (id) WHERE outcome IS NULL;
      CREATE INDEX reports_player ON reports (player_id, id);
      CREATE INDEX reports_run ON reports (run_id);
      CREATE INDEX reports_reporter ON reports (reporter_id);

      CREATE TABLE seasons (
        starts_at timestamptz PRIMARY KEY,
        ends_at timestamptz NOT NULL,
        name text
      );

      CREATE TABLE bulk_jobs (
        id bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
        kind text NOT NULL,
        status text NOT NULL DEFAULT 'RUNNING',
        since timestamptz,
        position text,
        done integer NOT NULL DEFAULT 0,
        total integer NOT NULL,
        faults integer NOT NULL DEFAULT 0,
        started_at timestamptz NOT NULL,
        leased_until timestamptz
      );
      CREATE UNIQUE INDEX bulk_jobs_running ON bulk_jobs (kind) WHERE status = 'RUNNING';

      CREATE INDEX runs_failed ON runs (submission) WHERE status = 'FAILED';
    `);
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query(`
      DROP INDEX runs_failed;
      DROP TABLE bulk_jobs, seasons, reports, audit_log, staff;
      DROP FUNCTION refuse_audit_change;
    `);
  }
}
