import { describeOnPostgres } from '@chaosforge/embedded-db/testing';
import {
  boardId,
  commandersBoard,
  foldDeltas,
  RADIUS_MAX,
  recountRanges,
  restoreRecords,
} from '../src/boards/index.js';
import { dropRecords } from '../src/boards/records.js';
import { insertPlayer, insertRankedRun } from '../src/testing.js';
import { arenaBoard, usePlatform } from './harness.js';
import { byClearTime, byScore, plainBoard, plainRecords } from './plain-sort.js';

// Ranges so small that two hundred players split and join them on all three levels.
const TINY_RANGES = [4, 12, 36];
const WRITERS = 6;
const ROUNDS = 10;
const STEPS_A_ROUND = 14;

function seededDice(seed) {
  let state = seed;
  return (sides) => {
    state = (Math.imul(state, 1_664_525) + 1_013_904_223) >>> 0;
    return Math.floor((state / 2 ** 32) * sides);
  };
}

describeOnPostgres('boards under concurrent writers, improvements and removals', () => {
  const world = usePlatform();
  const scoreBoard = arenaBoard(1);

  /** One writer's share of the players, so that the model needs no lock. */
  class Writer {
    players = [];

    constructor(seed) {
      this.roll = seededDice(seed);
    }

    async step(round) {
      const player = this.players[this.roll(this.players.length)];
      const roll = this.roll(100);
      // The last rounds mostly remove, so that ranges empty again.
      const removing = round >= ROUNDS - 2 && roll < 70;
      if (player && (removing || roll >= 96)) return this.delete(player);
      if (!player || roll < 45) return this.play(await this.join(), round);
      if (roll < 80) return this.play(player, round);
      return roll < 90 ? this.overrule(player) : this.toggleBan(player);
    }

    async join() {
      const player = { id: await insertPlayer(world.database), runs: [], banned: false };
      this.players.push(player);
      return player;
    }

    async play(player, round) {
      const figures = {
        score: 3_000 + 500 * this.roll(3 + round),
        battleTicks: 900 + this.roll(2),
        cleared: this.roll(3) === 0,
        floorReached: 3 + this.roll(3),
        meritXp: 50 * (1 + this.roll(3)),
      };
      const playerId = player.id;
      const at = world.clock.now();
      const { id, submission } = await insertRankedRun(world.database, {
        playerId,
        at,
        ...figures,
      });
      player.runs.push({ id, playerId, submission, ...figures, standing: true });
    }

    async overrule({ runs }) {
      const run = runs[this.roll(runs.length)];
      await (run.standing ? world.moderation.disqualify(run.id) : world.moderation.restore(run.id));
      run.standing = !run.standing;
    }

    async toggleBan(player) {
      await (player.banned ? world.moderation.unban(player.id) : world.moderation.ban(player.id));
      player.banned = !player.banned;
    }

    async delete(player) {
      await dropRecords(world.database, player.id);
      await world.database.query('DELETE FROM players WHERE id = $1', [player.id]);
      this.players.splice(this.players.indexOf(player), 1);
    }

    standingRuns() {
      const players = this.players.filter(({ banned }) => !banned);
      return players.flatMap(({ runs }) => runs.filter(({ standing }) => standing));
    }
  }

  const rowsIn = (entries) => entries.map(({ rank, runId, total }) => [rank, runId, total]);

  async function expectBoard(board, sorted) {
    const id = boardId(board);
    const expected = sorted.map((run, index) => [index + 1, run.id, sorted.length]);
    expect(await world.ranks.sizesOf([id])).toEqual([sorted.length]);

    const wanted = sorted.map(({ playerId }) => ({ boardId: id, playerId }));
    expect(rowsIn(await world.ranks.entriesOf(wanted))).toEqual(expected);

    for (let index = 0; index <= sorted.length; index += 3) {
      const jumped = await world.ranks.pageFromRank(id, index + 1, 3);
      expect(rowsIn(jumped.entries)).toEqual(expected.slice(index, index + 3));
    }
    const radiusAt = (index) => [2, 0, 7, RADIUS_MAX][index % 4];
    const around = await world.places.entriesAround(
      sorted.map(({ playerId }, index) => ({ board, playerId, radius: radiusAt(index) })),
    );
    expect(around.map(rowsIn)).toEqual(
      expected.map((_, index) =>
        expected.slice(Math.max(index - radiusAt(index), 0), index + radiusAt(index) + 1),
      ),
    );
  }

  async function expectHistory(board, runs, order, valueOf) {
    const sorted = plainBoard(runs, order);
    await expectBoard(board, sorted);

    const records = await world.boards.recordsOf(board, 100);
    expect(records.map(({ runId }) => runId)).toEqual(
      plainRecords(runs, order).map(({ id }) => id),
    );

    const buckets = await world.boards.histogramOf(board, 7);
    // So small a board is read whole, unless told otherwise.
    expect(await world.boards.histogramOf(board, 7, 0)).toEqual(buckets);
    const inside = ({ from, to }) => sorted.filter((r) => valueOf(r) >= from && valueOf(r) < to);
    expect(buckets.map(({ count }) => count)).toEqual(buckets.map((each) => inside(each).length));
    expect(buckets.map(({ cleared }) => cleared)).toEqual(
      buckets.map((each) => inside(each).filter(({ cleared }) => cleared).length),
    );
    expect(buckets.flatMap(inside)).toHaveLength(sorted.length);
  }

  async function expectAllBoards(runs) {
    await restoreRecords(world.database);
    await expectHistory(scoreBoard, runs, byScore, ({ score }) => score);
    const clears = runs.filter(({ cleared }) => cleared);
    const timeBoard = arenaBoard(1, { kind: 'CLEAR_TIME' });
    await expectHistory(timeBoard, clears, byClearTime, ({ battleTicks }) => battleTicks);

    const merit = new Map();
    for (const { playerId, meritXp } of runs)
      merit.set(playerId, (merit.get(playerId) ?? 0) + meritXp);
    const latest = plainBoard(runs, (a, b) => b.submission - a.submission);
    const byMerit = (a, b) =>
      merit.get(b.playerId) - merit.get(a.playerId) || a.submission - b.submission;
    await expectBoard(commandersBoard('HUMAN'), latest.sort(byMerit));
  }

  /** In any snapshot, even in mid-fold, the last entry's counted rank is its place in the page. */
  async function expectWholeSnapshot() {
    const { entries } = await world.ranks.pageOf(boardId(scoreBoard), {
      from: 'first',
      size: 10_000,
    });
    expect(entries.at(-1)?.rank ?? 0).toBe(entries.length);
    expect(entries.at(-1)?.total ?? 0).toBe(entries.length);
  }

  const rangeCounts = async () => {
    const rows = await world.database.query(
      'SELECT count(*) FROM board_ranges WHERE board_id = $1 GROUP BY level ORDER BY level',
      [boardId(scoreBoard)],
    );
    return rows.map(({ count }) => count);
  };

  it('match a plain sort at every check', async () => {
    const writers = Array.from({ length: WRITERS }, (_, index) => new Writer(2026 + index));
    const standingRuns = () => writers.flatMap((writer) => writer.standingRuns());
    const counts = [];

    for (let round = 0; round < ROUNDS; round++) {
      let writing = true;
      const meanwhile = async (task) => {
        while (writing) await task();
      };
      // Every third round leaves all of its deltas pending.
      const fold = () => foldDeltas(world.database, TINY_RANGES);
      const folders = round % 3 === 1 ? [] : [fold, fold];
      const writes = writers.map(async (writer) => {
        for (let step = 0; step < STEPS_A_ROUND; step++) await writer.step(round);
      });
      await Promise.all([
        Promise.all(writes).finally(() => (writing = false)),
        ...[expectWholeSnapshot, ...folders].map(meanwhile),
      ]);
      await expectAllBoards(standingRuns());
      counts.push(await rangeCounts());
    }

    // The run above must really have split the top level, and joined ranges again.
    expect(Math.max(...counts.map(([, , top]) => top))).toBeGreaterThan(2);
    expect(counts.at(-1)[0]).toBeLessThan(Math.max(...counts.map(([leaves]) => leaves)));

    await recountRanges(world.database, boardId(scoreBoard), TINY_RANGES);
    await expectAllBoards(standingRuns());
  }, 120_000);
});
