import type { MigrationInterface, QueryRunner } from 'typeorm';

const TABLES = `
  CREATE TABLE boards (
    id bigint PRIMARY KEY,
    period_kind text NOT NULL,
    ends_at timestamptz,
    closed_at timestamptz,
    records_stale boolean NOT NULL DEFAULT false
  );
  CREATE INDEX boards_periods ON boards (period_kind, ends_at);
  CREATE INDEX boards_open ON boards (ends_at) WHERE closed_at IS NULL;
  CREATE INDEX boards_stale ON boards (id) WHERE records_stale;

  -- No foreign key to boards: checking it would make every writer lock the same row.
  CREATE TABLE board_entries (
    board_id bigint,
    player_id uuid REFERENCES players ON DELETE CASCADE,
    run_id uuid NOT NULL,
    sort_key bytea NOT NULL,
    PRIMARY KEY (player_id, board_id)
  );
  CREATE UNIQUE INDEX board_entries_order ON board_entries (board_id, sort_key);

  -- A range holds the keys from its low up to the next low of its level. Levels 1 to 3 nest.
  CREATE TABLE board_ranges (
    board_id bigint,
    level smallint,
    low bytea,
    size integer NOT NULL,
    PRIMARY KEY (board_id, level, low)
  ) WITH (fillfactor = 70);

  -- Changes that the ranges do not count yet: size + deltas = entries, in every snapshot.
  CREATE TABLE board_deltas (
    board_id bigint NOT NULL,
    sort_key bytea NOT NULL,
    delta smallint NOT NULL
  ) WITH (autovacuum_vacuum_scale_factor = 0, autovacuum_vacuum_threshold = 1000);
  CREATE INDEX board_deltas_order ON board_deltas (board_id, sort_key);

  CREATE TABLE board_records (
    board_id bigint,
    sort_key bytea,
    player_id uuid NOT NULL REFERENCES players ON DELETE CASCADE,
    run_id uuid NOT NULL,
    submission bigint NOT NULL,
    PRIMARY KEY (board_id, sort_key)
  );
  CREATE INDEX board_records_player ON board_records (player_id);

  CREATE TABLE badges (
    player_id uuid REFERENCES players ON DELETE CASCADE,
    board_id bigint,
    run_id uuid NOT NULL,
    rank smallint NOT NULL,
    awarded_at timestamptz NOT NULL,
    PRIMARY KEY (player_id, board_id)
  );
`;

// A trigger, so that no writer can forget: not even the cascade from a deleted player.
const DELTAS = `
  CREATE FUNCTION note_board_delta() RETURNS trigger LANGUAGE plpgsql AS $$
  BEGIN
    IF TG_OP <> 'INSERT' THEN INSERT INTO board_deltas VALUES (OLD.board_id, OLD.sort_key, -1); END IF;
    IF TG_OP <> 'DELETE' THEN INSERT INTO board_deltas VALUES (NEW.board_id, NEW.sort_key, 1); END IF;
    RETURN NULL;
  END $$;
  CREATE TRIGGER note_delta AFTER INSERT OR UPDATE OR DELETE ON board_entries
    FOR EACH ROW EXECUTE FUNCTION note_board_delta();
`;

// As functions these are planned once a connection, and STABLE gives them the caller's snapshot.
// Plain index scans mark dead deltas as they pass, and suit every board whatever the statistics.
const READER = `LANGUAGE plpgsql STABLE STRICT
  SET plan_cache_mode = force_generic_plan SET enable_seqscan = off SET enable_bitmapscan = off`;

const RANKS = `
  -- How many entries of the board sort before the key.
  CREATE FUNCTION entries_before(board bigint, target bytea) RETURNS integer ${READER} AS $$
  DECLARE
    start bytea := '';
    stop bytea;
    total bigint := 0;
  BEGIN
    FOR depth IN REVERSE 3..1 LOOP
      SELECT low, total + (
          SELECT coalesce(sum(size), 0) FROM board_ranges
          WHERE board_id = board AND level = depth AND low >= start AND low < holder.low)
        INTO stop, total
        FROM board_ranges holder
        WHERE board_id = board AND level = depth AND low <= target
        ORDER BY low DESC LIMIT 1;
      IF NOT FOUND THEN total := 0; EXIT; END IF;
      start := stop;
    END LOOP;
    RETURN total
      + (SELECT coalesce(sum(delta), 0) FROM board_deltas
         WHERE board_id = board AND sort_key < start)
      + (SELECT count(*) FROM board_entries
         WHERE board_id = board AND sort_key >= start AND sort_key < target);
  END $$;

  -- The key that has so many entries before it, or null. It walks the ranges to a boundary that
  -- is early enough even if every pending entry lies before it, and counts on from there.
  CREATE FUNCTION key_after(board bigint, wanted integer) RETURNS bytea ${READER} AS $$
  DECLARE
    start bytea := '';
    span record;
    ahead bigint := wanted - (SELECT count(*) FROM board_deltas WHERE board_id = board AND delta > 0);
  BEGIN
    FOR depth IN REVERSE 3..1 LOOP
      FOR span IN SELECT low, size FROM board_ranges
          WHERE board_id = board AND level = depth AND low >= start ORDER BY low LOOP
        start := span.low;
        EXIT WHEN span.size > ahead;
        ahead := ahead - span.size;
      END LOOP;
    END LOOP;
    ahead := wanted - entries_before(board, start);
    RETURN (SELECT sort_key FROM board_entries WHERE board_id = board AND sort_key >= start
            ORDER BY sort_key OFFSET ahead LIMIT 1);
  END $$;
`;

export class Boards implements MigrationInterface {
  readonly name = 'Boards0000000000002';

  async up(runner: QueryRunner): Promise<void> {
    await runner.query(TABLES + DELTAS + RANKS);
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query(`
      DROP TABLE badges, board_records, board_deltas, board_ranges, board_entries, boards;
      DROP FUNCTION key_after, entries_before, note_board_delta;
    `);
  }
}
