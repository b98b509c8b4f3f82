import type { MigrationInterface, QueryRunner } from 'typeorm';

export class OpenBookDaily implements MigrationInterface {
  readonly name = 'OpenBookDaily0000000000010';

  async up(runner: QueryRunner): Promise<void> {
    // A Daily expires with its day, and any other open run 24 hours after its last draw.
    await runner.query(`
      ALTER TABLE runs ADD common_secret text, ADD last_draw_at timestamptz;
      UPDATE runs SET last_draw_at = expires_at - interval '24 hours'
        WHERE status = 'PLAYING' AND day IS NULL;
      CREATE INDEX runs_live ON runs (last_draw_at) WHERE status = 'PLAYING' AND NOT sealed;
      CREATE INDEX runs_public_rulesets ON runs (ruleset, submission)
        WHERE status = 'VERIFIED' AND NOT sealed;
      DROP INDEX boards_periods;
      CREATE INDEX boards_ruleset_periods ON boards ((id / 1000000000000), period_kind, ends_at)`);
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query(`
      DROP INDEX runs_live, runs_public_rulesets, boards_ruleset_periods;
      CREATE INDEX boards_periods ON boards (period_kind, ends_at);
      ALTER TABLE runs DROP common_secret, DROP last_draw_at`);
  }
}
