import type { MigrationInterface, QueryRunner } from 'typeorm';

export class Watching implements MigrationInterface {
  readonly name = 'Watching0000000000003';

  async up(runner: QueryRunner): Promise<void> {
    await runner.query(`
      ALTER TABLE players ADD watchable boolean NOT NULL DEFAULT true;

      ALTER TABLE runs
        ALTER ticket DROP NOT NULL,
        ALTER actions DROP NOT NULL,
        ADD packed bytea,
        ADD lineup text[] NOT NULL DEFAULT '{}',
        ADD items text[] NOT NULL DEFAULT '{}',
        ADD floors_passed smallint NOT NULL DEFAULT 0,
        ADD views integer NOT NULL DEFAULT 0;

      CREATE INDEX runs_public ON runs (submission) WHERE status = 'VERIFIED' AND NOT sealed;
      CREATE INDEX runs_public_chapter ON runs (chapter, submission)
        WHERE status = 'VERIFIED' AND NOT sealed;
      CREATE INDEX runs_public_mode ON runs (mode, submission)
        WHERE status = 'VERIFIED' AND NOT sealed;
      CREATE INDEX runs_public_builds ON runs USING gin (lineup, items)
        WHERE status = 'VERIFIED' AND NOT sealed;

      -- Each API replica counts its own spectators, and a count lapses if its replica dies.
      CREATE UNLOGGED TABLE audiences (
        run_id uuid,
        replica uuid,
        spectators integer NOT NULL,
        lapses_at timestamptz NOT NULL,
        PRIMARY KEY (run_id, replica)
      );
    `);
  }

  // It fails once a run has been packed, and rightly: SQL could not give that run its log back.
  async down(runner: QueryRunner): Promise<void> {
    await runner.query(`
      DROP TABLE audiences;
      DROP INDEX runs_public, runs_public_chapter, runs_public_mode, runs_public_builds;
      ALTER TABLE runs ALTER ticket SET NOT NULL, ALTER actions SET NOT NULL,
        DROP packed, DROP lineup, DROP items, DROP floors_passed, DROP views;
      ALTER TABLE players DROP watchable;
    `);
  }
}
