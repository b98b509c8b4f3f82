import type { MigrationInterface, QueryRunner } from 'typeorm';

export class OpenBookDaily implements MigrationInterface {
  readonly name = 'OpenBookDaily0000000000010';

  async up(runner: QueryRunner): Promise<void> {
    // With no default and no index, this reads no row, however many there are.
    await runner.query('ALTER TABLE runs ADD common_secret text, ADD last_draw_at timestamptz');
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query('ALTER TABLE runs DROP common_secret, DROP last_draw_at');
  }
}
