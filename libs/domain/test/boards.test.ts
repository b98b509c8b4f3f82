import { describeOnPostgres } from '@chaosforge/embedded-db/testing';
import { badgeTier, boardId, closePeriods, periodAt, restoreRecords } from '../src/boards/index.js';
import { badgesOf, CLOSING_DELAY_MS } from '../src/boards/badges.js';
import { DAY_MS, later } from '@chaosforge/platform';
import { Run } from '../src/runs/index.js';
import { eventually, insertPlayer, insertRankedRun } from '../src/testing.js';
import { arenaBoard, usePlatform } from './harness.js';

const world = usePlatform();

const play = async (figures) =>
  insertRankedRun(world.database, {
    at: world.clock.now(),
    ...figures,
    playerId: figures.playerId ?? (await insertPlayer(world.database)),
  });

async function ranking(board) {
  const { entries } = await world.ranks.pageOf(boardId(board), { from: 'first', size: 200 });
  return entries.map(({ rank, runId }) => [rank, runId]);
}
const ranked = (...runs) => runs.map(({ id }, index) => [index + 1, id]);
const meritOf = async ({ playerId }) =>
  (await world.database.query('SELECT merit_xp FROM players WHERE id = $1', [playerId]))[0]
    .merit_xp;

describe('a board', () => {
  it('puts a clear above a richer defeat, and times clears alone', async () => {
    const defeat = await play({ chapter: 2, score: 90_000, battleTicks: 1 });
    const slow = await play({ chapter: 2, score: 16_000, battleTicks: 900, cleared: true });
    const quick = await play({ chapter: 2, score: 15_000, battleTicks: 800, cleared: true });
    expect(await ranking(arenaBoard(2))).toEqual(ranked(slow, quick, defeat));
    expect(await ranking(arenaBoard(2, { kind: 'CLEAR_TIME' }))).toEqual(ranked(quick, slow));
  });

  it('leaves a best alone when its player repeats it', async () => {
    const first = await play({ chapter: 3 });
    const rival = await play({ chapter: 3 });
    await play({ chapter: 3, playerId: first.playerId });
    expect(await ranking(arenaBoard(3))).toEqual(ranked(first, rival));
    expect(await world.boards.recordsOf(arenaBoard(3), 9)).toEqual([
      { runId: first.id, setAt: first.queuedAt },
    ]);
  });

  it('keeps bots apart', async () => {
    const bot = await play({
      chapter: 4,
      playerId: await insertPlayer(world.database, { bot: true }),
    });
    expect(await ranking(arenaBoard(4))).toEqual([]);
    expect(await ranking(arenaBoard(4, { league: 'BOT' }))).toEqual(ranked(bot));
  });
});

describe('removal', () => {
  const board = arenaBoard(5);
  const recordIds = async () => {
    await restoreRecords(world.database);
    return (await world.boards.recordsOf(board, 9)).map(({ runId }) => runId);
  };
  let older, best, rival;
  beforeAll(async () => {
    older = await play({ chapter: 5, score: 4_000, meritXp: 40 });
    best = await play({ chapter: 5, score: 9_000, meritXp: 90, playerId: older.playerId });
    rival = await play({ chapter: 5, score: 6_000 });
  });

  it('by disqualification lets the next-best run step in, and reverses the rewards', async () => {
    expect(await world.moderation.disqualify(best.id)).toBe(true);
    expect(await world.moderation.disqualify(best.id)).toBe(false);
    expect(await ranking(board)).toEqual(ranked(rival, older));
    expect(await recordIds()).toEqual([rival.id, older.id]);
    expect(await meritOf(best)).toBe(40);
  });

  it('is undone by a restore, as often as need be', async () => {
    for (const act of ['restore', 'disqualify', 'restore']) await world.moderation[act](best.id);
    expect(await ranking(board)).toEqual(ranked(best, rival));
    expect(await recordIds()).toEqual([best.id, older.id]);
    expect(await meritOf(best)).toBe(130);
  });

  it('by a ban covers runs verified during it, until the unban', async () => {
    await world.moderation.ban(best.playerId);
    const during = await play({ chapter: 5, score: 9_500, playerId: best.playerId });
    expect(await ranking(board)).toEqual(ranked(rival));
    expect(await recordIds()).toEqual([rival.id]);

    await world.moderation.unban(best.playerId);
    expect(await ranking(board)).toEqual(ranked(during, rival));
    expect(await recordIds()).toEqual([during.id, best.id, older.id]);
  });
});

describeOnPostgres('a ban while a worker restores the same board', () => {
  const untilWaiting = (count) =>
    eventually(async () => {
      const waiting = await world.database.query(
        `SELECT FROM pg_stat_activity WHERE datname = current_database() AND wait_event_type = 'Lock'`,
      );
      return waiting.length === count;
    });

  it('waits its turn, and the record that it hid comes back', async () => {
    const board = arenaBoard(9);
    const best = await play({ chapter: 9, score: 9_000 });
    const hidden = await play({ chapter: 9, score: 6_000 });
    await world.database.query('UPDATE boards SET records_stale = (id = $1)', [boardId(board)]);

    // The worker reads the seasons once it holds the board, so this stops it just there.
    const both = await world.database.transaction(async (tx) => {
      await tx.query('LOCK TABLE seasons');
      const restoring = restoreRecords(world.database);
      await untilWaiting(1);
      const banning = world.moderation.ban(best.playerId);
      await untilWaiting(2);
      return [restoring, banning];
    });
    expect(await Promise.all(both)).toEqual([[boardId(board)], true]);

    await restoreRecords(world.database);
    expect(await world.boards.recordsOf(board, 9)).toMatchObject([{ runId: hidden.id }]);
  });
});

describe('rebuilding', () => {
  const everything = () =>
    Promise.all(
      [
        'SELECT * FROM board_entries ORDER BY board_id, sort_key',
        'SELECT id, merit_xp, sigils FROM players ORDER BY id',
        'SELECT count(*), sum(amount) FROM ledger',
      ].map((sql) => world.database.query(sql)),
    );

  it('twice leaves every board and total as it was', async () => {
    const before = await everything();
    await Promise.all([world.rebuild(), world.rebuild()]);
    expect(await everything()).toEqual(before);
  });

  it('brings back boards that were lost', async () => {
    const before = await everything();
    const records = await world.boards.recordsOf(arenaBoard(5), 9);
    await world.database.query('DELETE FROM board_entries; DELETE FROM board_records');
    await world.rebuild();
    expect(await everything()).toEqual(before);
    expect(await world.boards.recordsOf(arenaBoard(5), 9)).toEqual(records);
  });
});

describe('a week and a season that end in the same second', () => {
  const T = new Date('2029-01-01T00:00:00Z');
  const boardAt = (kind, time) => arenaBoard(6, { period: periodAt(kind, time) });
  const ending = ['SEASON', 'WEEK'].map((kind) => boardId(boardAt(kind, later(T, -1))));
  const badgesFor = ({ playerId }) => badgesOf(world.database, [playerId], 100);
  let early, onTime, late;

  beforeAll(async () => {
    await closePeriods(world.database, later(T, -DAY_MS));
    early = await play({ chapter: 6, at: later(T, -1) });
    onTime = await play({ chapter: 6, at: T });
    late = await play({ chapter: 6, at: later(T, 1) });
  });

  it.each(['SEASON', 'WEEK'])('put each run in one %s', async (kind) => {
    expect(await ranking(boardAt(kind, later(T, -1)))).toEqual(ranked(early));
    expect(await ranking(boardAt(kind, T))).toEqual(ranked(onTime, late));
  });

  it('stay open for submissions on their way, and for queued runs', async () => {
    expect(await closePeriods(world.database, later(T, 1))).toEqual([]);

    await world.database.manager.update(Run, early.id, { status: 'QUEUED' });
    expect(await closePeriods(world.database, later(T, CLOSING_DELAY_MS))).toEqual([]);
    await world.database.manager.update(Run, early.id, { status: 'VERIFIED' });
  });

  it('each close once, after days of downtime and with several workers', async () => {
    const now = later(T, 3 * DAY_MS);
    const closed = await Promise.all([1, 2, 3].map(() => closePeriods(world.database, now)));
    expect(closed.flat().sort()).toEqual(ending);
    expect(await closePeriods(world.database, now)).toEqual([]);

    expect(await badgesFor(early)).toMatchObject(ending.map((boardId) => ({ boardId, rank: 1 })));
    expect(await badgesFor(onTime)).toEqual([]);
    expect(await ranking(boardAt('WEEK', later(T, -1)))).toEqual(ranked(early));
  });

  it('take a badge back with the run that won it', async () => {
    await world.moderation.disqualify(early.id);
    expect(await badgesFor(early)).toEqual([]);
  });
});

it('gives badges to the top 1, 10 and 100, and no further', async () => {
  const at = new Date('2030-02-06');
  const runs = [];
  for (let place = 0; place < 101; place++) runs.push(await play({ chapter: 7, at }));
  await closePeriods(world.database, later(at, 7 * DAY_MS));

  const tiers = [];
  for (const place of [1, 2, 10, 11, 100, 101]) {
    const badges = await badgesOf(world.database, [runs[place - 1].playerId], 9);
    tiers.push(badges.map(({ rank }) => badgeTier(rank)));
  }
  expect(tiers).toEqual([[1], [10], [10], [100], [100], []]);
});
