import { hashPassword } from '@chaosforge/domain/accounts';
import { connect, migrate } from '@chaosforge/platform';
import { packPlay } from '@chaosforge/domain/runs';
import { TABLES } from '@chaosforge/domain/database';
import { playPractice } from '@chaosforge/bots';
import { currentRuleset } from '@chaosforge/content';
import { PASSWORD } from '../test/harness.js';
import { RARE_ITEM, TODAY, UNUSED_ITEM } from '../test/bounds/workload.js';

const PLAYERS = 50_000;
const RUNS = 300_000;

// So that this need not follow the schema, it fills the first release's and migrates that.
const FIRST_RELEASE_MIGRATIONS = 5;

const ITEMS = currentRuleset.items
  .map(({ id }) => id)
  .filter((id) => id !== RARE_ITEM && id !== UNUSED_ITEM);

const NOW = `timestamptz '${TODAY}T09:00Z'`;
/** Ruleset 2 came in the middle of the year. The last Daily before it has yet to be unsealed. */
const LAST_SEALED_DAY = `date '${TODAY}' - 180`;
const rulesetOn = (day) => `CASE WHEN ${day} > ${LAST_SEALED_DAY} THEN 2 ELSE 1 END`;
const SCORE_SECTION = `CASE WHEN ruleset = 1 THEN (NOT cleared)::int
  ELSE 127 * (NOT cleared)::int + 126 - floors END`;

const id = (kind, number) => `md5('${kind}' || (${number}))::uuid`;
const anyPlayer = id('player', `2 + floor(random() * ${PLAYERS - 1})`);
const series = (count) => `generate_series(1, ${count}) n`;
const spread = (count) => `${NOW} - interval '365 days' * (1 - n::float / ${count})`;
const keyOf = (section, first, second) =>
  `set_byte('\\x00'::bytea, 0, ${section}) || int4send(${first}) || int4send(${second})
   || substr(int8send(n), 3)`;

/** Player 1 is the veteran, who has every fifteenth run. One in fifty is a bot, and two in five guests. */
const players = (passwordHash) => `
  INSERT INTO players (id, name, name_key, name_shape, password_hash, bot, merit_xp, seals,
    fatigue_at, created_at, banned_at)
  SELECT ${id('player', 'n')}, 'Member ' || n, 'member ' || n, n,
    CASE WHEN n % 5 < 3 THEN '${passwordHash}' END, n % 50 = 0, 1 + floor(random() * 9000), '{1}',
    ${NOW}, ${spread(PLAYERS)}, CASE WHEN n % 997 = 0 THEN ${NOW} END
  FROM ${series(PLAYERS)};
  INSERT INTO credentials
  SELECT id, id, 'DEVICE', id, 'Firefox', created_at, created_at FROM players;
  INSERT INTO estates SELECT id, '{}' FROM players WHERE name <> 'Member 1';
  INSERT INTO follows SELECT ${id('player', 'n')}, ${id('player', 1)} FROM generate_series(2, 20000) n
  UNION SELECT ${anyPlayer}, ${anyPlayer} FROM ${series(30_000)}
  UNION SELECT ${id('player', 1)}, ${anyPlayer} FROM ${series(150)};`;

/** One run in six is a Daily. Nobody has cleared chapter 10, and the veteran has never tried it. */
const runs = (packed) => `
  INSERT INTO runs (id, player_id, status, ruleset, mode, chapter, day, sealed, secret, packed,
    action_count, started_at, expires_at, queued_at, submission, result, rewards, receipt, lineup,
    items, score_key, clear_time_key)
  SELECT ${id('run', 'n')}, player, status, ruleset, mode, chapter,
    CASE WHEN mode = 'DAILY' THEN at::date END, mode = 'DAILY' AND at::date = ${LAST_SEALED_DAY},
    repeat('5e', 32), '\\x${packed}', 9, at, at, at, n,
    jsonb_build_object('score', score, 'meritXp', 10, 'floorReached', floors, 'ochlRemaining', 0,
      'cleared', cleared, 'battleTicks', ticks),
    jsonb_build_object('meritXp', CASE WHEN n % 15 = 0 AND n > 150000 THEN 0 ELSE 10 END,
      'sigils', 1, 'ochl', 0, 'seals', '[]'::jsonb, 'deeds', '{}'::jsonb, 'ranked', ranked),
    '{"keyId": "old"}', ARRAY['ochler', (ARRAY['knight', 'knight*', 'mage'])[1 + n % 3]],
    CASE WHEN n = 1 THEN '{${RARE_ITEM}}' ELSE ('{${ITEMS}}'::text[])[pick : pick + 7] END,
    CASE WHEN ranked THEN ${keyOf(SCORE_SECTION, '2147483646 - score', 'ticks')} END,
    CASE WHEN ranked AND cleared THEN ${keyOf(0, 'ticks', '2147483646 - score')} END
  FROM (
    SELECT *, luck < 0.3 AND chapter < 10 AS cleared, ${rulesetOn('at::date')} AS ruleset,
      CASE WHEN luck < 0.3 AND chapter < 10 THEN 10 ELSE 3 + n::int % 7 END AS floors,
      status = 'VERIFIED' AND luck < 0.7 AS ranked FROM (
      SELECT n::bigint, date_trunc('second', ${spread(RUNS)}) AS at, random() AS luck,
        CASE WHEN n % 15 = 0 THEN ${id('player', 1)} ELSE ${anyPlayer} END AS player,
        CASE WHEN n % 101 = 0 THEN 'REJECTED' WHEN n % 53 = 0 AND n % 15 > 0 THEN 'FAILED'
          ELSE 'VERIFIED' END AS status,
        (ARRAY['ARENA', 'ARENA', 'CAMPAIGN', 'ARENA', 'CAMPAIGN', 'DAILY'])[1 + n % 6] AS mode,
        1 + floor(random() ^ 3 * CASE WHEN n % 15 = 0 THEN 9 ELSE 10 END)::int AS chapter,
        3000 + floor(random() * 20000)::int AS score, 2000 + floor(random() * 2000)::int AS ticks,
        1 + floor(random() * ${ITEMS.length - 8})::int AS pick
      FROM ${series(RUNS)}) drawn) run
  ON CONFLICT DO NOTHING;
  INSERT INTO signing_keys VALUES ('old', repeat('5e', 32), ${NOW});
  SELECT setval('run_submissions', ${RUNS});

  INSERT INTO runs (id, player_id, status, ruleset, mode, chapter, sealed, secret, ticket, actions,
    action_count, started_at, expires_at)
  SELECT ${id('open', 'n')}, ${id('player', 'n + 1')}, 'PLAYING', 1, 'ARENA', 1, false,
    repeat('5e', 32), '{"squad": []}', '[]', 0, ${NOW}, ${NOW} + interval '1 day' - n * interval '5 s'
  FROM ${series(5_000)};
  INSERT INTO dailies
  SELECT DISTINCT day, ruleset, 1, repeat('5e', 32),
    CASE WHEN NOT sealed AND day < '${TODAY}' THEN ${NOW} END
  FROM runs WHERE day IS NOT NULL;
  INSERT INTO ledger (player_id, cause, currency, amount, created_at)
  SELECT player_id, 'run:' || id, 'MERIT', 10, queued_at FROM runs WHERE status = 'VERIFIED';`;

/** What the worker would have derived from those runs. */
const BOARDS = `
  CREATE TEMP TABLE placed AS
  SELECT ((10000 * ruleset + 1000 * (array_position('{ARENA,CAMPAIGN,DAILY}', mode) - 1) + chapter) * 1000::bigint
      + kind * 100 + bot::int * 10 + period) * 100000 + (starts::date - date 'epoch') AS board_id,
    period_kind, starts + length AS ends_at, player_id, run.id AS run_id, submission, sort_key
  FROM runs run JOIN players player ON player.id = player_id AND banned_at IS NULL,
    LATERAL (VALUES (0, score_key), (1, clear_time_key)) kinds (kind, sort_key),
    LATERAL (VALUES (0, 'ALL_TIME', timestamptz 'epoch', NULL),
      (1, 'SEASON', date_trunc('quarter', queued_at), interval '3 months'),
      (2, 'WEEK', date_trunc('week', queued_at), '7 days'),
      (3, 'DAY', date_trunc('day', queued_at), '1 day')) periods (period, period_kind, starts, length)
  WHERE sort_key IS NOT NULL AND (period < 3 OR mode = 'DAILY');

  INSERT INTO boards (id, period_kind, ends_at, closed_at)
  SELECT DISTINCT board_id, period_kind, ends_at, CASE WHEN ends_at < ${NOW} THEN ends_at END
  FROM placed UNION ALL VALUES (20000000, 'ALL_TIME', NULL::timestamptz, NULL::timestamptz);
  INSERT INTO board_entries
  (SELECT DISTINCT ON (board_id, player_id) board_id, player_id, run_id, sort_key FROM placed
   ORDER BY board_id, player_id, sort_key)
  UNION ALL
  (SELECT DISTINCT ON (player_id) 20000000, player_id, run_id,
     ${keyOf(0, '2147483646 - merit_xp::int', 0)}
   FROM (SELECT *, submission AS n FROM placed) latest JOIN players ON id = player_id AND NOT bot
   ORDER BY player_id, n DESC);
  INSERT INTO board_records SELECT board_id, sort_key, player_id, run_id, submission FROM (
    SELECT *, min(submission) OVER (PARTITION BY board_id ORDER BY sort_key) AS earliest FROM placed
  ) offered WHERE submission = earliest;

  CREATE TEMP TABLE ranked AS
  SELECT *, row_number() OVER (PARTITION BY board_id ORDER BY sort_key) - 1 AS ahead,
    count(*) OVER (PARTITION BY board_id) AS total FROM board_entries;
  INSERT INTO board_ranges
  SELECT board_id, level, CASE WHEN ahead = 0 THEN '' ELSE sort_key END, least(size, total - ahead)
  FROM ranked, unnest('{48,1536,49152}'::int[]) WITH ORDINALITY sizes (size, level)
  WHERE ahead % size = 0;
  INSERT INTO badges SELECT player_id, board_id, run_id, ahead + 1, closed_at
  FROM ranked JOIN boards ON id = board_id WHERE ahead < 10 AND closed_at IS NOT NULL;`;

const THE_REST = `
  INSERT INTO orbs
  SELECT ${id('orb', 'n')}, ${anyPlayer}, n, '[]', 'A poem', '<svg/>', ${spread(20_000)}
  FROM ${series(20_000)};
  INSERT INTO reports (player_id, run_id, topic, note, created_at, outcome)
  SELECT player_id, id, 'PACE', '', queued_at, CASE WHEN submission % 28 > 0 THEN 'DISMISSED' END
  FROM runs WHERE submission % 7 = 0 AND submission % 15 > 0 ORDER BY submission;
  INSERT INTO audit_log (at, actor_name, act, player_id, details, reason)
  SELECT ${spread(20_000)}, 'operator', 'DISMISS_REPORT', ${anyPlayer}, '{}', 'Because'
  FROM ${series(20_000)};
  INSERT INTO coupons SELECT 'CODE' || n, 1, 0, 1, ${spread(10_000)} FROM ${series(10_000)};
  INSERT INTO events
  SELECT ${id('event', 'n')}, 'Gift', 1, ${spread(365)}, ${spread(365)} + interval '1 day'
  FROM ${series(365)};
  INSERT INTO rate_limits
  SELECT 'view:' || n, 1, ${NOW} + n * interval '1 s' FROM ${series(50_000)};`;

/** Rooms that have ended, with the veteran in every third, and lobbies that are open and listed. */
const RACES = `
  INSERT INTO races (id, kind, code, listed, removed_ids, series_id, number, ruleset, chapter, floors,
    shop_seconds, series, status, floor, phase_started_at, deadline, common_secret, keys, version,
    created_at, ended_at)
  SELECT ${id('race', 'n')}, 'ROOM', n, true, '{}', ${id('race', 'n')}, 1, ${currentRuleset.id}, 1, 5,
    60, 1, CASE WHEN open THEN 'LOBBY' ELSE 'FINISHED' END, 1, at,
    CASE WHEN open THEN ${NOW} + interval '30 min' END, repeat('5e', 32), '{}', 1, at,
    CASE WHEN NOT open THEN at END
  FROM ${series(30_000)}, LATERAL (SELECT ${spread(30_000)} AS at, n > 29800 AS open) made;
  INSERT INTO racers (id, race_id, player_id, seat, seated, fate, silent, committed, action_count,
    outcomes, pending)
  SELECT ${id('racer', `n || ' ' || seat`)}, ${id('race', 'n')},
    CASE WHEN seat = 1 AND n % 3 = 0 THEN ${id('player', 1)} ELSE ${anyPlayer} END,
    seat, false, 'RACING', false, false, 0, '[]', '[]'
  FROM ${series(30_000)}, generate_series(1, 4) seat;`;

/** Every race that has ended counts as rated. */
const RATINGS = `
  INSERT INTO race_records
  SELECT id, 1, NULL, true, '\\x00', '{"keyId": "old"}' FROM races WHERE status = 'FINISHED';
  INSERT INTO rating_changes
  SELECT racers.id, race_id, player_id, row_number() OVER (PARTITION BY player_id ORDER BY ended_at),
    25000000, 3000000, 3000000, change, change, ended_at
  FROM racers JOIN races ON races.id = race_id AND status = 'FINISHED',
    LATERAL (SELECT (2 * seat - 5) * 100 AS change) made;
  INSERT INTO ratings SELECT player_id, 25000000 + sum(mu_counted), 3000000, count(*)
  FROM rating_changes GROUP BY player_id;`;

/** Fills an empty database with a year of a busy server, up to nine o'clock on `TODAY`. */
export async function fillYear(url) {
  const { ticket, actions } = playPractice({ chapter: 1, policy: 'standard', seed: 'year' });
  const packed = packPlay({ ticket, actions: actions.slice(0, 9) }).toString('hex');
  const database = await connect(url, TABLES);
  try {
    database.migrations.splice(FIRST_RELEASE_MIGRATIONS);
    await database.runMigrations();
    await database.query(`SET session_replication_role = replica; SET timezone = 'UTC';
      SET work_mem = '128MB'; SET jit = off; SELECT setseed(0.5)`);
    await database.query(players(await hashPassword(PASSWORD)) + runs(packed));
    await database.query(`ANALYZE; ${BOARDS} ${THE_REST}`);
    await migrate(url, TABLES);
    await database.query(RACES + RATINGS);
    await database.query('VACUUM ANALYZE');
  } finally {
    await database.destroy();
  }
}
