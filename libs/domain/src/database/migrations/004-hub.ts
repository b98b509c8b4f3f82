import type { MigrationInterface, QueryRunner } from 'typeorm';

export class Hubs implements MigrationInterface {
  readonly name = 'Hubs0000000000004';

  async up(runner: QueryRunner): Promise<void> {
    await runner.query(`
      ALTER TABLE players
        ADD ochl bigint NOT NULL DEFAULT 0,
        ADD gold bigint NOT NULL DEFAULT 0,
        ADD looks jsonb NOT NULL DEFAULT '{}';

      ALTER TABLE ledger ADD serial bigint GENERATED ALWAYS AS IDENTITY;
      CREATE INDEX ledger_history ON ledger (player_id, serial);

      CREATE TABLE estates (
        player_id uuid PRIMARY KEY REFERENCES players ON DELETE CASCADE,
        estate jsonb NOT NULL
      );

      CREATE TABLE orbs (
        id uuid PRIMARY KEY,
        player_id uuid NOT NULL REFERENCES players ON DELETE CASCADE,
        serial integer NOT NULL,
        ward jsonb NOT NULL,
        poem text,
        picture text,
        created_at timestamptz NOT NULL
      );
      CREATE UNIQUE INDEX orbs_owner ON orbs (player_id, serial);
      CREATE INDEX orbs_newest ON orbs (created_at);
      CREATE INDEX orbs_undrawn ON orbs (created_at) WHERE picture IS NULL;

      CREATE TABLE events (
        id uuid PRIMARY KEY,
        title text NOT NULL,
        gold integer NOT NULL,
        starts_at timestamptz NOT NULL,
        ends_at timestamptz NOT NULL
      );

      CREATE TABLE coupons (
        code text PRIMARY KEY,
        gold integer NOT NULL,
        uses integer NOT NULL,
        uses_max integer,
        created_at timestamptz NOT NULL,
        expires_at timestamptz
      );
    `);
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query(`
      DROP TABLE coupons, events, orbs, estates;
      ALTER TABLE ledger DROP serial;
      ALTER TABLE players DROP ochl, DROP gold, DROP looks;
    `);
  }
}
