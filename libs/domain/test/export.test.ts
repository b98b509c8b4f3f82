import { BoardExporter, boardId } from '../src/boards/index.js';
import { insertPlayer, insertRankedRun } from '../src/testing.js';
import { arenaBoard, usePlatform } from './harness.js';

const ENTRIES = 2_500;
const world = usePlatform();
const board = arenaBoard(1);

beforeAll(async () => {
  const { database, clock } = world;
  const run = await insertRankedRun(database, {
    playerId: await insertPlayer(database),
    at: clock.now(),
  });
  await database.query(
    `WITH joined AS (
       INSERT INTO players (id, name, name_key, name_shape, bot, fatigue_at, created_at)
       SELECT gen_random_uuid(), n, n, n, false, $3, $3 FROM generate_series(2, $4) n
       RETURNING id, name)
     INSERT INTO board_entries SELECT $1, id, $2, '\\xfe'::bytea || int4send(name::int) FROM joined`,
    [boardId(board), run.id, clock.now(), ENTRIES],
  );
});

it('lets go of its connection when the reader stops early', async () => {
  // More times than the pool has connections.
  for (let times = 0; times < 11; times++) {
    const batches = new BoardExporter(world.database).entriesOf(board);
    expect((await batches.next()).value).toHaveLength(1_000);
    await batches.return();
  }
  expect(await world.database.query('TABLE pg_cursors')).toEqual([]);
});

it('gives the board as it stood at the start, whatever happens meanwhile', async () => {
  const exported = [];
  for await (const batch of new BoardExporter(world.database).entriesOf(board)) {
    exported.push(...batch);
    await world.database.query('DELETE FROM board_entries');
  }
  expect(exported).toHaveLength(ENTRIES);
  expect(exported.slice(1).filter(({ rank, name }) => String(rank) !== name)).toEqual([]);
});
