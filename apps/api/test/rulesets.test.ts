import { closePeriods } from '@chaosforge/domain/boards';
import { Run } from '@chaosforge/domain/runs';
import { eventually, insertRankedRun } from '@chaosforge/domain/testing';
import { rulesetOf } from '@chaosforge/content';
import { DAY_MS } from '@chaosforge/platform';
import { refused } from './client.js';
import { useServer } from './harness.js';
import { act, officer } from './staff.js';

const server = useServer({ time: '2026-11-18T12:00:00Z' });

/** In the order submitted. */
const RESULTS = {
  rich: { floorReached: 3, score: 9_000 },
  deep: { floorReached: 9, score: 4_000 },
  deepAndRicher: { floorReached: 9, score: 5_000 },
  middling: { floorReached: 4, score: 9_900 },
  clear: { floorReached: 10, score: 3_000, cleared: true },
};
const players = {};

async function submit(ruleset, name, figures = RESULTS[name]) {
  const [rules, playerId, at] = [rulesetOf(ruleset), players[name].id, server.clock.now()];
  const { id } = await insertRankedRun(server.database, { rules, playerId, at, ...figures });
  await server.database.manager.update(Run, id, { items: [rules.items[ruleset].id] });
}

let admin;
beforeAll(async () => {
  admin = await officer(server, 'ADMIN');
  for (const name of Object.keys(RESULTS)) players[name] = await server.register(name);
});

it('lists no earlier ruleset on a server that never played by it', async () => {
  expect(await server.visitor.ask('{ rulesets }')).toEqual({ rulesets: [2] });
});

describe.each([
  {
    ruleset: 1,
    order: ['clear', 'middling', 'rich', 'deepAndRicher', 'deep'],
    records: ['clear', 'middling', 'rich'],
  },
  {
    ruleset: 2,
    order: ['clear', 'deepAndRicher', 'deep', 'middling', 'rich'],
    records: ['clear', 'deepAndRicher', 'deep', 'rich'],
  },
])('a score board of ruleset $ruleset', ({ ruleset, order, records }) => {
  const namesIn = (rows) => rows.map(({ player }) => player.name);
  const read = async (fields, client = server.visitor) =>
    (await client.ask(`{ leaderboard(chapter: 1, ruleset: ${ruleset}) { ${fields} } }`))
      .leaderboard;

  async function expectOrder() {
    const board = await read(
      `entries { nodes { player { name } } } aroundMe(radius: 1) { nodes { player { name } } }
       myEntry { rank } records { run { player { name } } }`,
      players[order[2]],
    );
    expect(namesIn(board.entries.nodes)).toEqual(order);
    expect(namesIn(board.aroundMe.nodes)).toEqual(order.slice(1, 4));
    expect(board.myEntry.rank).toBe(3);
    expect(namesIn(board.records.map(({ run }) => run))).toEqual(records);
  }

  beforeAll(async () => {
    for (const name of Object.keys(RESULTS)) await submit(ruleset, name);
    server.clock.advance(7 * DAY_MS);
    await closePeriods(server.database, server.clock.now());
  });

  it('has its own order, in pages, around me and records', expectOrder);

  it('counts by score across floors, and tells the clears', async () => {
    expect(
      await read('histogram(buckets: 3) { from to count cleared mine }', players.rich),
    ).toEqual({
      histogram: [
        { from: 3_000, to: 5_301, count: 3, cleared: 1, mine: false },
        { from: 5_301, to: 7_602, count: 0, cleared: 0, mine: false },
        { from: 7_602, to: 9_903, count: 2, cleared: 0, mine: true },
      ],
    });
  });

  it('is exported in that order', async () => {
    const file = await admin.get(`/api/boards/${(await read('id')).id}/export?format=jsonl`);
    const lines = (await file.text()).trim().split('\n');
    expect(lines.map((line) => JSON.parse(line))).toMatchObject(
      order.map((name) => ({ name, ruleset, value: RESULTS[name].score })),
    );
  });

  it('is rebuilt in that order', async () => {
    await server.database.query('DELETE FROM board_entries; DELETE FROM board_records');
    const { id } = await act(admin, 'startBulkJob(kind: REBUILD) { id }');
    await eventually(async () => {
      const { bulkJobs } = await admin.ask('{ bulkJobs { id status } }');
      return bulkJobs.some((job) => job.id === id && job.status === 'DONE');
    });
    await expectOrder();
  });
});

describe('with runs of both rulesets', () => {
  it('lists each, with its own periods', async () => {
    const weeks = (filter) => `periods(kind: WEEK ${filter}) { key }`;
    const keys = (...numbers) => numbers.map((week) => ({ key: `2026-W${week}` }));
    expect(
      await server.visitor.ask(`{
        rulesets any: ${weeks('')} first: ${weeks('ruleset: 1')} second: ${weeks('ruleset: 2')}
      }`),
    ).toEqual({
      rulesets: [2, 1],
      any: keys(49, 48, 47),
      first: keys(49, 47),
      second: keys(49, 48),
    });
  });

  it("keeps a player's bests and badges of each", async () => {
    const read = async (field) =>
      (await players.deep.ask(`{ me { rows: ${field} { rank board { ruleset } } } }`)).me.rows
        .map(({ rank, board }) => [board.ruleset, rank])
        .sort();
    const both = [
      [1, 5],
      [2, 3],
    ];
    expect(await read('bests')).toEqual(both);
    expect(await read('bests(ruleset: 1)')).toEqual([[1, 5]]);
    expect(await read('badges')).toEqual(both);
  });

  it.each([1, 2])('finds and counts those of ruleset %d alone', async (ruleset) => {
    expect(
      await server.visitor.ask(`{
        runs(ruleset: ${ruleset}) { nodes { ruleset } }
        itemStats(ruleset: ${ruleset}) { ruleset items { item picks } }
      }`),
    ).toEqual({
      runs: { nodes: Array(5).fill({ ruleset }) },
      itemStats: { ruleset, items: [{ item: rulesetOf(ruleset).items[ruleset].id, picks: 5 }] },
    });
  });

  it('finds old runs on the first page, behind more new ones than a search reads', async () => {
    await server.database.query(
      `INSERT INTO runs SELECT copy.* FROM (SELECT * FROM runs WHERE ruleset = 2 LIMIT 1) model,
         generate_series(1000, 3100) n,
         jsonb_populate_record(NULL::runs, to_jsonb(model) || jsonb_build_object(
           'id', md5(n::text), 'submission', n, 'score_key', NULL)) copy`,
    );
    const { runs } = await server.visitor.ask('{ runs(ruleset: 1) { nodes { id } } }');
    expect(runs.nodes).toHaveLength(5);
  });

  it("takes more floors for a player's new best, though it scores less", async () => {
    for (const ruleset of [1, 2]) await submit(ruleset, 'rich', { floorReached: 5, score: 100 });
    const { me } = await players.rich.ask(
      '{ me { bests { board { ruleset } run { result { score } } } } }',
    );
    expect(me.bests.map(({ board, run }) => [board.ruleset, run.result.score]).sort()).toEqual([
      [1, 9_000],
      [2, 100],
    ]);
  });

  it.each(['runs(ruleset: 9) { nodes { id } }', 'periods(kind: DAY, ruleset: 9) { key }'])(
    'refuses %s',
    async (field) => {
      expect(await server.visitor.refusal(`{ ${field} }`)).toEqual(
        refused('BAD_USER_INPUT', 'no ruleset 9'),
      );
    },
  );
});
