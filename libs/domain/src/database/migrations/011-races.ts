import type { MigrationInterface, QueryRunner } from 'typeorm';

// No foreign key names a player: a race outlives its racers' accounts, and a house bot has none.
const TABLES = `
  CREATE TABLE races (
    id uuid PRIMARY KEY,
    kind text NOT NULL,
    code text,
    host_id uuid,
    listed boolean NOT NULL,
    removed_ids uuid[] NOT NULL,
    series_id uuid NOT NULL,
    number smallint NOT NULL,
    previous_race_id uuid,
    next_race_id uuid,
    ruleset integer NOT NULL,
    chapter smallint NOT NULL,
    floors smallint NOT NULL,
    shop_seconds smallint NOT NULL,
    series smallint NOT NULL,
    status text NOT NULL,
    floor smallint NOT NULL,
    phase text,
    phase_started_at timestamptz NOT NULL,
    deadline timestamptz,
    common_secret text NOT NULL,
    keys text[] NOT NULL,
    version integer NOT NULL,
    created_at timestamptz NOT NULL,
    started_at timestamptz,
    ended_at timestamptz
  );
  CREATE UNIQUE INDEX races_latest_of_room ON races (code) WHERE next_race_id IS NULL;
  CREATE INDEX races_series ON races (series_id);
  CREATE INDEX races_due ON races (deadline) WHERE deadline IS NOT NULL;
  CREATE INDEX races_listed ON races (created_at) WHERE status = 'LOBBY' AND listed;

  CREATE TABLE racers (
    id uuid PRIMARY KEY,
    race_id uuid NOT NULL REFERENCES races ON DELETE CASCADE,
    player_id uuid NOT NULL,
    policy text,
    seat integer NOT NULL,
    seated boolean NOT NULL,
    setup jsonb,
    seen_at timestamptz,
    fate text NOT NULL,
    silent boolean NOT NULL,
    committed boolean NOT NULL,
    action_count integer NOT NULL,
    outcomes jsonb NOT NULL,
    pending jsonb NOT NULL,
    pending_outcome jsonb
  );
  CREATE INDEX racers_race ON racers (race_id);
  CREATE UNIQUE INDEX racers_one_seat ON racers (player_id) WHERE seated;

  -- Unlogged: a crash forgets the beat, and that rightly counts as an outage.
  CREATE UNLOGGED TABLE race_heartbeat (
    id boolean PRIMARY KEY,
    beat_at timestamptz NOT NULL
  );
`;

function openRunIndex(also: string): string {
  return `
    DROP INDEX runs_one_open;
    CREATE UNIQUE INDEX runs_one_open ON runs (player_id) WHERE status = 'PLAYING' ${also};`;
}

function attemptTrigger(also: string): string {
  return `
    DROP TRIGGER count_ended ON runs;
    CREATE TRIGGER count_ended AFTER UPDATE OF queued_at ON runs FOR EACH ROW
      WHEN (OLD.queued_at IS NULL AND NEW.queued_at IS NOT NULL ${also})
      EXECUTE FUNCTION count_attempt();`;
}

const DELETE_RUNS = `
  DELETE FROM runs WHERE id = ANY(batch);`;

const KEEP_RUNS_OF_RACES = `
  DELETE FROM runs WHERE id = ANY(batch) AND race_id IS NULL;
  UPDATE runs SET player_id = id WHERE id = ANY(batch);`;

function eraseHistory(eraseRuns: string): string {
  return `
    CREATE OR REPLACE FUNCTION erase_history(gone uuid) RETURNS boolean LANGUAGE plpgsql
      SET enable_seqscan = off SET enable_bitmapscan = off SET jit = off AS $$
    DECLARE
      batch uuid[] := ARRAY(
        SELECT id FROM runs WHERE player_id = gone ORDER BY submission DESC LIMIT 250);
      more boolean := cardinality(batch) = 250;
      erased integer;
    BEGIN
      ${eraseRuns}
      DELETE FROM ledger WHERE ctid = ANY(ARRAY(
        SELECT ctid FROM ledger WHERE player_id = gone LIMIT 500));
      GET DIAGNOSTICS erased = ROW_COUNT;
      more := more OR erased = 500;
      DELETE FROM attempt_totals WHERE ctid = ANY(ARRAY(
        SELECT ctid FROM attempt_totals WHERE player_id = gone LIMIT 500));
      GET DIAGNOSTICS erased = ROW_COUNT;
      more := more OR erased = 500;
      DELETE FROM follows WHERE ctid = ANY(ARRAY(
        SELECT ctid FROM follows WHERE followed_id = gone LIMIT 500));
      GET DIAGNOSTICS erased = ROW_COUNT;
      RETURN more OR erased = 500;
    END $$;`;
}

export class Races implements MigrationInterface {
  readonly name = 'Races0000000000011';

  async up(runner: QueryRunner): Promise<void> {
    await runner.query(`
      ${TABLES}
      ALTER TABLE runs ADD race_id uuid, ALTER expires_at DROP NOT NULL;
      ${openRunIndex('AND race_id IS NULL')}
      ${attemptTrigger('AND NEW.player_id <> NEW.id')}
      ${eraseHistory(KEEP_RUNS_OF_RACES)}
    `);
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query(`
      DELETE FROM runs WHERE race_id IS NOT NULL;
      ${eraseHistory(DELETE_RUNS)}
      ${attemptTrigger('')}
      ${openRunIndex('')}
      ALTER TABLE runs DROP race_id, ALTER expires_at SET NOT NULL;
      DROP TABLE race_heartbeat, racers, races;
    `);
  }
}
