import type { MigrationInterface, QueryRunner } from 'typeorm';

/** What follows from a race: its record, its ratings, and what moderators rule on it. */
export class Ratings implements MigrationInterface {
  readonly name = 'Ratings0000000000012';

  async up(runner: QueryRunner): Promise<void> {
    await runner.query(`
      ALTER TABLE racers ADD missed_phase boolean NOT NULL DEFAULT false;
      CREATE INDEX racers_player ON racers (player_id, id);
      CREATE INDEX racers_house_bots ON racers (race_id) WHERE policy IS NOT NULL AND seated;
      CREATE INDEX races_gathering ON races (deadline) WHERE status = 'LOBBY' AND kind = 'QUICK';
      CREATE INDEX races_newest ON races (created_at, id);
      CREATE INDEX runs_player_races ON runs (player_id, submission) WHERE race_id IS NOT NULL;

      CREATE TABLE race_records (
        race_id uuid PRIMARY KEY REFERENCES races ON DELETE CASCADE,
        revision integer NOT NULL,
        due_at timestamptz,
        rated boolean NOT NULL,
        packed bytea,
        receipt jsonb
      );
      CREATE INDEX race_records_due ON race_records (due_at) WHERE due_at IS NOT NULL;
      CREATE INDEX race_records_signing_key ON race_records ((receipt ->> 'keyId'))
        WHERE due_at IS NULL;

      CREATE TABLE ratings (
        player_id uuid PRIMARY KEY REFERENCES players ON DELETE CASCADE,
        mu integer NOT NULL,
        sigma integer NOT NULL,
        races integer NOT NULL
      );

      CREATE TABLE rating_changes (
        racer_id uuid PRIMARY KEY REFERENCES racers ON DELETE CASCADE,
        race_id uuid NOT NULL,
        player_id uuid NOT NULL,
        number integer NOT NULL,
        mu_before integer NOT NULL,
        sigma_before integer NOT NULL,
        sigma_after integer NOT NULL,
        mu_raced integer NOT NULL,
        mu_counted integer NOT NULL,
        rated_at timestamptz NOT NULL
      );
      CREATE INDEX rating_changes_player ON rating_changes (player_id, number);

      CREATE TABLE race_rulings (
        racer_id uuid PRIMARY KEY REFERENCES racers ON DELETE CASCADE,
        fate text NOT NULL,
        by_moderator boolean NOT NULL,
        by_ban boolean NOT NULL
      );

      CREATE TABLE ban_reviews (
        player_id uuid PRIMARY KEY REFERENCES players ON DELETE CASCADE,
        racer_id uuid NOT NULL
      );
    `);
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query(`
      -- The rating boards of the two leagues.
      DELETE FROM board_entries WHERE board_id IN (30000000, 31000000);
      DROP TABLE ban_reviews, race_rulings, rating_changes, ratings, race_records;
      DROP INDEX runs_player_races, races_newest, races_gathering, racers_house_bots, racers_player;
      ALTER TABLE racers DROP missed_phase;
    `);
  }
}
