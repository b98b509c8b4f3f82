import { ALL_TIME, boardId, RankStore, recountRanges, sortKeysOf } from '@chaosforge/domain/boards';
import { currentRuleset } from '@chaosforge/content';
import { insertPlayer, insertRankedRun } from '@chaosforge/domain/testing';
import { SMALL } from '../../../scripts/bench/report.js';

const ENTRIES = SMALL ? 20_000 : 1_000_000;

export const SCORES = { lowest: 3_000, span: 20_000 };

/** The key of a defeat. All have won as many floors, so that the score decides. */
export const keyOf = (score, battleTicks, submission) =>
  sortKeysOf(currentRuleset, { cleared: false, floorReached: 5, score, battleTicks }, submission)
    .scoreKey;

/** Entry number `n` of a board has this player, and a run with the same id. */
export const idOf = (chapter, n) =>
  `${String(chapter).padStart(8, '0')}-0000-0000-0000-${n.toString(16).padStart(12, '0')}`;

/**
 * Loads a score board with entries of random scores, `tied` of them exactly equal and in the
 * middle. They go in by SQL, with no players or runs behind them, and are then counted.
 */
export async function fillBoard(database, { chapter, size = ENTRIES, tied = 0 }) {
  const board = {
    kind: 'SCORE',
    ruleset: currentRuleset.id,
    mode: 'ARENA',
    league: 'HUMAN',
    period: ALL_TIME,
  };
  const id = boardId({ ...board, chapter });
  const [loaded] = await new RankStore(database).sizesOf([id]);
  if (loaded === size) return { id, chapter, size };

  console.error(`Loading ${size.toLocaleString('en')} entries…`);
  const lowestKey = keyOf(SCORES.lowest, 0, 0);

  await withoutTriggers(database, async (tx) => {
    await tx.query('SELECT setseed(0.5)');
    await tx.query(
      `INSERT INTO board_entries
       SELECT $1, id, id, $7::bytea || int4send($2 - points) || int4send(ticks) || substr(int8send(n), 3)
       FROM (
         SELECT n::bigint, ($3 || lpad(to_hex(n), 12, '0'))::uuid AS id,
           CASE WHEN n <= $4 THEN $5 / 2 ELSE floor(random() * $5)::int END AS points,
           CASE WHEN n <= $4 THEN 3000 ELSE 2000 + floor(random() * 2000)::int END AS ticks
         FROM generate_series(1, $6) n) made`,
      [
        id,
        lowestKey.readUInt32BE(1),
        idOf(chapter, 0).slice(0, -12),
        tied,
        SCORES.span,
        size,
        lowestKey.subarray(0, 1),
      ],
    );
  });
  await database.query('VACUUM ANALYZE board_entries');
  await recountRanges(database, id);
  await database.query('VACUUM ANALYZE board_ranges');
  return { id, chapter, size };
}

/**
 * Puts a player and a verified run behind each of these entries, so that pages can show them. As
 * after a real verdict, a run has a secret, and a lineup of three in place of its ticket.
 */
export async function flesh(database, { chapter }, entries) {
  const playerId = await insertPlayer(database);
  const model = await insertRankedRun(database, { playerId, chapter: 10, at: new Date() });
  const ids = entries.map((entry) => entry.playerId);
  await database.query(
    `INSERT INTO players (id, name, name_key, name_shape, bot, fatigue_at, created_at)
     SELECT id, 'Player ' || right(id::text, 6), id, id, false, now(), now()
     FROM unnest($1::uuid[]) id ON CONFLICT DO NOTHING`,
    [ids],
  );
  await database.query(
    `INSERT INTO runs SELECT copy.* FROM runs model, unnest($1::uuid[]) owner,
       jsonb_populate_record(model, jsonb_build_object(
         'id', owner, 'player_id', owner, 'chapter', $3::int, 'ticket', null, 'actions', null,
         'packed', '\\x01', 'lineup', '{knight*,ochler,mage}', 'secret', repeat('0', 64))) copy
     WHERE model.id = $2 ON CONFLICT DO NOTHING`,
    [ids, model.id, chapter],
  );
  await database.query('VACUUM ANALYZE players, runs');
}

function withoutTriggers(database, task) {
  return database.transaction(async (tx) => {
    await tx.query('SET LOCAL session_replication_role = replica');
    await task(tx);
  });
}
