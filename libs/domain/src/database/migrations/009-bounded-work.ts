import type { MigrationInterface, QueryRunner } from 'typeorm';

const HAS_REPLAY = `status = 'VERIFIED' AND NOT sealed`;

const INDEXES = `
  DROP INDEX runs_attempts, runs_ranked;
  CREATE INDEX runs_ranked ON runs (ruleset, mode, chapter, queued_at, submission)
    WHERE score_key IS NOT NULL;
  CREATE INDEX runs_player_queued ON runs (player_id) WHERE status = 'QUEUED';
  CREATE INDEX runs_player_clears ON runs (player_id, queued_at) WHERE clear_time_key IS NOT NULL;
  CREATE INDEX runs_player_merit ON runs (player_id, submission)
    WHERE status = 'VERIFIED' AND (rewards->'meritXp')::int > 0;
  CREATE INDEX runs_failed_boards ON runs (ruleset, mode, chapter, queued_at)
    WHERE status = 'FAILED';
  CREATE INDEX runs_sealed ON runs (day) WHERE sealed;
  CREATE INDEX ledger_currency ON ledger (player_id, currency, serial);
  CREATE INDEX board_entries_all_time ON board_entries (player_id, board_id)
    WHERE board_id % 1000000 = 0;
  CREATE INDEX badges_newest ON badges (player_id, awarded_at DESC, rank, board_id);
  CREATE INDEX reports_closed ON reports (id) WHERE outcome IS NOT NULL;
  CREATE INDEX reports_open_topic ON reports (topic, id) WHERE outcome IS NULL;
  CREATE INDEX reports_closed_topic ON reports (topic, id) WHERE outcome IS NOT NULL;
  CREATE INDEX events_ending ON events (ends_at);
  CREATE INDEX coupons_newest ON coupons (created_at);
  CREATE INDEX rate_limits_expiring ON rate_limits (resets_at);
`;

// Each key starts with the run's block of 1,024 submissions, so no look-up finds more than a block.
// A pending list would be read whole at every look-up, so the index keeps none.
const SEARCH = `
  CREATE FUNCTION search_keys(
    submission bigint, chapter smallint, mode text, result jsonb, lineup text[], items text[]
  ) RETURNS text[] LANGUAGE plpgsql IMMUTABLE PARALLEL SAFE AS $$
  DECLARE
    block text := (submission / 1024)::text || ' ';
    keys text[] := ARRAY[
      block || 'c' || chapter::text, block || 'm' || mode, block || 'o' || (result->>'cleared')];
    term text;
  BEGIN
    FOREACH term IN ARRAY lineup LOOP keys := keys || (block || 'p' || rtrim(term, '*')); END LOOP;
    FOREACH term IN ARRAY items LOOP keys := keys || (block || 'i' || term); END LOOP;
    RETURN keys;
  END $$;

  DROP INDEX runs_public_chapter, runs_public_mode, runs_public_builds;
  CREATE INDEX runs_search ON runs
    USING gin ((search_keys(submission, chapter, mode, result, lineup, items) COLLATE "C"))
    WITH (fastupdate = off) WHERE ${HAS_REPLAY};
`;

// How many runs a player had ended by the end of each day on which they ended one. A scope is a
// ruleset, a mode and a chapter. The empty scope has all runs, in one row.
// No foreign key: checking it would lock the player after the run, which is the wrong order.
const ATTEMPTS = `
  CREATE TABLE attempt_totals (
    player_id uuid,
    scope text,
    day date,
    total integer NOT NULL,
    PRIMARY KEY (player_id, scope, day)
  );
  INSERT INTO attempt_totals
  SELECT player_id, scope, ended, sum(count(*)) OVER (PARTITION BY player_id, scope ORDER BY ended)
  FROM runs, LATERAL (VALUES
    (concat_ws(' ', ruleset, mode, chapter), (queued_at AT TIME ZONE 'UTC')::date),
    ('', 'epoch')) counted (scope, ended)
  WHERE queued_at IS NOT NULL GROUP BY player_id, scope, ended;

  -- A player has one open run, so no two of these work on one player at once.
  CREATE FUNCTION count_attempt() RETURNS trigger LANGUAGE plpgsql AS $$
  DECLARE
    counted text := concat_ws(' ', NEW.ruleset, NEW.mode, NEW.chapter);
    ended date := (NEW.queued_at AT TIME ZONE 'UTC')::date;
  BEGIN
    UPDATE attempt_totals SET total = total + 1
    WHERE player_id = NEW.player_id AND scope = counted AND day > ended;
    INSERT INTO attempt_totals AS held VALUES
      (NEW.player_id, '', 'epoch', 1),
      (NEW.player_id, counted, ended, 1 + coalesce((
        SELECT total FROM attempt_totals
        WHERE player_id = NEW.player_id AND scope = counted AND day < ended
        ORDER BY day DESC LIMIT 1), 0))
    ON CONFLICT (player_id, scope, day) DO UPDATE SET total = held.total + 1;
    RETURN NULL;
  END $$;
  CREATE TRIGGER count_inserted AFTER INSERT ON runs FOR EACH ROW
    WHEN (NEW.queued_at IS NOT NULL) EXECUTE FUNCTION count_attempt();
  CREATE TRIGGER count_ended AFTER UPDATE OF queued_at ON runs FOR EACH ROW
    WHEN (OLD.queued_at IS NULL AND NEW.queued_at IS NOT NULL) EXECUTE FUNCTION count_attempt();
`;

// Where a worker has got to in work that is too large for one request.
const PROGRESS = `
  ALTER TABLE boards ADD records_queued_at timestamptz, ADD records_submission bigint;
  CREATE TABLE entry_rebuilds (
    player_id uuid PRIMARY KEY REFERENCES players ON DELETE CASCADE,
    submission bigint NOT NULL
  );
`;

// A cascade would delete a history of any length in one statement. A trigger takes its place, and
// leaves whatever passes one batch to a worker.
const ERASURES = `
  CREATE TABLE erasures (player_id uuid PRIMARY KEY);
  ALTER TABLE runs DROP CONSTRAINT runs_player_id_fkey;
  ALTER TABLE ledger DROP CONSTRAINT ledger_player_id_fkey;
  ALTER TABLE follows DROP CONSTRAINT follows_followed_id_fkey;

  CREATE OR REPLACE FUNCTION refuse_ledger_change() RETURNS trigger LANGUAGE plpgsql AS $$
  BEGIN
    IF TG_OP = 'DELETE' AND NOT EXISTS (SELECT FROM players WHERE id = OLD.player_id) THEN
      RETURN OLD;
    END IF;
    RAISE EXCEPTION 'The ledger is append-only';
  END $$;

  -- Deletes a batch of each, the open run first. True if more may be left.
  CREATE FUNCTION erase_history(gone uuid) RETURNS boolean LANGUAGE plpgsql
    SET enable_seqscan = off SET enable_bitmapscan = off SET jit = off AS $$
  DECLARE
    erased integer;
    more boolean;
  BEGIN
    DELETE FROM runs WHERE id = ANY(ARRAY(
      SELECT id FROM runs WHERE player_id = gone ORDER BY submission DESC LIMIT 250));
    GET DIAGNOSTICS erased = ROW_COUNT;
    more := erased = 250;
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
  END $$;

  CREATE FUNCTION begin_erasure() RETURNS trigger LANGUAGE plpgsql AS $$
  BEGIN
    IF erase_history(OLD.id) THEN INSERT INTO erasures VALUES (OLD.id); END IF;
    RETURN NULL;
  END $$;
  CREATE TRIGGER erase_history AFTER DELETE ON players
    FOR EACH ROW EXECUTE FUNCTION begin_erasure();
`;

/** What it takes for no request's work to grow with a table, or with one player's history. */
export class BoundedWork implements MigrationInterface {
  readonly name = 'BoundedWork0000000000009';

  async up(runner: QueryRunner): Promise<void> {
    await runner.query(INDEXES + SEARCH + ATTEMPTS + PROGRESS + ERASURES);
  }

  // It fails while a deleted player's history is still being erased.
  async down(runner: QueryRunner): Promise<void> {
    await runner.query(`
      DROP FUNCTION begin_erasure, erase_history, count_attempt, search_keys CASCADE;
      DROP TABLE erasures, entry_rebuilds, attempt_totals;
      ALTER TABLE boards DROP records_queued_at, DROP records_submission;
      ALTER TABLE runs ADD FOREIGN KEY (player_id) REFERENCES players ON DELETE CASCADE;
      ALTER TABLE ledger ADD FOREIGN KEY (player_id) REFERENCES players ON DELETE CASCADE;
      ALTER TABLE follows ADD FOREIGN KEY (followed_id) REFERENCES players ON DELETE CASCADE;
      DROP INDEX runs_ranked, runs_player_queued, runs_player_clears, runs_player_merit,
        runs_sealed, ledger_currency, board_entries_all_time, badges_newest, rate_limits_expiring,
        reports_closed, reports_open_topic, reports_closed_topic, events_ending, coupons_newest,
        runs_failed_boards;
      CREATE INDEX runs_attempts ON runs (player_id, ruleset, mode, chapter, queued_at);
      CREATE INDEX runs_ranked ON runs (ruleset, mode, chapter, queued_at)
        WHERE score_key IS NOT NULL;
      CREATE INDEX runs_public_chapter ON runs (chapter, submission) WHERE ${HAS_REPLAY};
      CREATE INDEX runs_public_mode ON runs (mode, submission) WHERE ${HAS_REPLAY};
      CREATE INDEX runs_public_builds ON runs USING gin (lineup, items) WHERE ${HAS_REPLAY};
    `);
  }
}
