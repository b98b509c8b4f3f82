import type { MigrationInterface, QueryRunner } from 'typeorm';

export class NameSearch implements MigrationInterface {
  readonly name = 'NameSearch0000000000013';

  async up(runner: QueryRunner): Promise<void> {
    // Only in the order of code points are the names with one beginning always next to each other.
    await runner.query(`
      CREATE INDEX players_name_search ON players (name_key COLLATE "C") WHERE banned_at IS NULL`);
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query('DROP INDEX players_name_search');
  }
}
