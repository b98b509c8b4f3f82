import type { MigrationInterface, QueryRunner } from 'typeorm';

export class PlayersAndRuns implements MigrationInterface {
  // TypeORM orders migrations by the last thirteen digits of the name.
  readonly name = 'PlayersAndRuns0000000000001';

  async up(runner: QueryRunner): Promise<void> {
    await runner.query(`
      CREATE TABLE players (
        id uuid PRIMARY KEY,
        name text NOT NULL,
        name_key text NOT NULL,
        name_shape text NOT NULL,
        password_hash text,
        recovery_hash text,
        bot boolean NOT NULL,
        merit_xp bigint NOT NULL DEFAULT 0,
        sigils bigint NOT NULL DEFAULT 0,
        seals smallint[] NOT NULL DEFAULT '{}',
        fatigue jsonb NOT NULL DEFAULT '{}',
        fatigue_at timestamptz NOT NULL,
        created_at timestamptz NOT NULL,
        banned_at timestamptz
      );
      CREATE UNIQUE INDEX players_name_key ON players (name_key);
      CREATE UNIQUE INDEX players_name_shape ON players (name_shape);

      CREATE TABLE credentials (
        id uuid PRIMARY KEY,
        player_id uuid NOT NULL REFERENCES players ON DELETE CASCADE,
        kind text NOT NULL,
        token_hash text NOT NULL,
        label text NOT NULL,
        created_at timestamptz NOT NULL,
        last_used_at timestamptz NOT NULL
      );
      CREATE UNIQUE INDEX credentials_token ON credentials (token_hash);
      CREATE INDEX credentials_player ON credentials (player_id);

      CREATE TABLE follows (
        follower_id uuid REFERENCES players ON DELETE CASCADE,
        followed_id uuid REFERENCES players ON DELETE CASCADE,
        PRIMARY KEY (follower_id, followed_id)
      );
      CREATE INDEX follows_followed ON follows (followed_id);

      CREATE TABLE dailies (
        day date PRIMARY KEY,
        ruleset integer NOT NULL,
        chapter smallint NOT NULL,
        secret text NOT NULL,
        published_at timestamptz
      );

      CREATE SEQUENCE run_submissions;

      CREATE TABLE runs (
        id uuid PRIMARY KEY,
        player_id uuid NOT NULL REFERENCES players ON DELETE CASCADE,
        status text NOT NULL,
        ruleset integer NOT NULL,
        mode text NOT NULL,
        chapter smallint NOT NULL,
        day date,
        sealed boolean NOT NULL,
        ticket jsonb NOT NULL,
        secret text NOT NULL,
        actions jsonb NOT NULL,
        action_count integer NOT NULL,
        started_at timestamptz NOT NULL,
        expires_at timestamptz NOT NULL,
        queued_at timestamptz,
        submission bigint,
        abandoned boolean NOT NULL DEFAULT false,
        claim jsonb,
        tries smallint NOT NULL DEFAULT 0,
        settled_at timestamptz,
        result jsonb,
        rewards jsonb,
        receipt jsonb,
        rejection jsonb,
        score_key bytea,
        clear_time_key bytea
      );
      CREATE UNIQUE INDEX runs_one_open ON runs (player_id) WHERE status = 'PLAYING';
      CREATE UNIQUE INDEX runs_one_daily ON runs (day, player_id) WHERE day IS NOT NULL;
      CREATE INDEX runs_expiring ON runs (expires_at) WHERE status = 'PLAYING';
      CREATE INDEX runs_queued ON runs (queued_at) WHERE status = 'QUEUED';
      CREATE INDEX runs_history ON runs (player_id, submission);
      CREATE INDEX runs_attempts ON runs (player_id, ruleset, mode, chapter, queued_at);
      CREATE INDEX runs_ranked ON runs (ruleset, mode, chapter, queued_at)
        WHERE score_key IS NOT NULL;

      CREATE TABLE signing_keys (
        key_id text PRIMARY KEY,
        public_key text NOT NULL,
        created_at timestamptz NOT NULL
      );

      CREATE TABLE ledger (
        player_id uuid REFERENCES players ON DELETE CASCADE,
        cause text,
        currency text,
        amount bigint NOT NULL,
        created_at timestamptz NOT NULL,
        PRIMARY KEY (player_id, cause, currency)
      );

      -- Rows leave only with their player, and that cascade runs inside another trigger.
      CREATE FUNCTION refuse_ledger_change() RETURNS trigger LANGUAGE plpgsql AS $$
      BEGIN
        IF TG_OP = 'DELETE' AND pg_trigger_depth() > 1 THEN RETURN OLD; END IF;
        RAISE EXCEPTION 'The ledger is append-only';
      END $$;
      CREATE TRIGGER append_only BEFORE UPDATE OR DELETE ON ledger
        FOR EACH ROW EXECUTE FUNCTION refuse_ledger_change();

      -- Unlogged: a crash forgets the counts, which costs nothing.
      CREATE UNLOGGED TABLE rate_limits (
        key text PRIMARY KEY,
        used integer NOT NULL,
        resets_at timestamptz NOT NULL
      );
    `);
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query(`
      DROP TABLE rate_limits, ledger, signing_keys, runs, dailies, follows, credentials, players;
      DROP SEQUENCE run_submissions;
      DROP FUNCTION refuse_ledger_change;
    `);
  }
}
