import { closePeriods, continueRebuilds, restoreRecords } from '@chaosforge/domain/boards';
import { continueErasures } from '@chaosforge/domain/players';
import { DAY_MS, later } from '@chaosforge/platform';
import { insertRankedRun } from '@chaosforge/domain/testing';
import { currentRuleset } from '@chaosforge/content';
import { httpRefusal } from '../client.js';
import { useServer } from '../harness.js';

/* A player with more runs than any one request goes through. */

const server = useServer({ worker: false });

const FILLER = 2_100;
const [ITEM] = currentRuleset.items.map(({ id }) => id);

let veteran, first, second, best;
const rank = (score, figures) =>
  insertRankedRun(server.database, {
    playerId: veteran.id,
    at: server.clock.now(),
    score,
    ...figures,
  });

beforeAll(async () => {
  veteran = await server.guest();
  await rank(1, { chapter: 2, at: later(server.clock.now(), -8 * DAY_MS) });
  first = await rank(4_000);
  await server.database.query(
    `INSERT INTO runs SELECT copy.* FROM runs model,
       (SELECT gen_random_uuid() AS id, nextval('run_submissions') FROM generate_series(1, $2)) made,
       jsonb_populate_record(model, jsonb_build_object('id', made.id, 'submission', nextval,
         'score_key', substr(score_key, 1, 9) || substr(int8send(nextval), 3))) copy
     WHERE model.id = $1`,
    [first.id, FILLER],
  );
  await server.database.query('UPDATE runs SET items = $2 WHERE id = $1', [first.id, [ITEM]]);
  best = await rank(9_000);
  second = await rank(6_000);
});

async function finishRebuilds() {
  while (await continueRebuilds(server.database));
  await restoreRecords(server.database);
}

// With `now` in it, no answer is shared, and so none is stale.
async function board(args = '') {
  const { leaderboard } = await server.visitor.ask(`{ now leaderboard(chapter: 1 ${args}) {
    entries { nodes { run { id } } } records { run { id } }
  } }`);
  return [leaderboard.entries.nodes, leaderboard.records].map((rows) =>
    rows.map(({ run }) => run.id),
  );
}

async function pagesOf(filter) {
  const pages = [];
  for (let after = null; after !== undefined;) {
    const { runs } = await server.visitor.ask(
      `query ($after: String) {
        runs(${filter}, after: $after) { nodes { id } pageInfo { hasNextPage endCursor } }
      }`,
      { after },
    );
    pages.push(runs.nodes.map(({ id }) => id));
    after = runs.pageInfo.hasNextPage ? runs.pageInfo.endCursor : undefined;
  }
  return pages;
}

it('has an old run found at once by its item, and after a short page with its player', async () => {
  expect(await pagesOf(`item: "${ITEM}"`)).toEqual([[first.id]]);
  expect(await pagesOf(`item: "${ITEM}", player: "${veteran.name}"`)).toEqual([[], [first.id]]);
});

it('has each run listed once, newest first, across the blocks of the index', async () => {
  const runs = await server.database.query(
    'SELECT id FROM runs WHERE chapter = 1 ORDER BY submission DESC',
  );
  expect((await pagesOf('chapter: 1, first: 100')).flat()).toEqual(runs.map(({ id }) => id));
});

it('has attempts counted for each period, even one that is entered late', async () => {
  await rank(2, { chapter: 2 });
  await rank(3, { chapter: 2, at: later(server.clock.now(), -7 * DAY_MS) });
  const mine = '{ myEntry { attempts } }';
  const answer = await veteran.ask(`{
    all: leaderboard(chapter: 2) ${mine}
    week: leaderboard(chapter: 2, period: WEEK) ${mine}
    last: leaderboard(chapter: 2, period: WEEK, periodKey: "2026-W46") ${mine}
    commanders ${mine}
  }`);
  expect(Object.values(answer).map(({ myEntry }) => myEntry.attempts)).toEqual([
    3,
    1,
    2,
    FILLER + 6,
  ]);
});

it('loses a disqualified run at once, and no board closes before the next-best is in', async () => {
  await server.moderation.disqualify(best.id);
  expect((await board()).flat()).not.toContain(best.id);
  const close = () => closePeriods(server.database, later(server.clock.now(), 8 * DAY_MS));
  expect(await close()).toEqual([]);
  await finishRebuilds();
  expect(await board()).toEqual([[second.id], [second.id, first.id]]);
  expect(await close()).not.toEqual([]);
});

it('has a record found again behind a full batch of runs', async () => {
  await server.database.query('DELETE FROM board_records; UPDATE boards SET records_stale = true');
  await restoreRecords(server.database);
  expect(await board()).toEqual([[second.id], [second.id, first.id]]);
});

it('comes back whole after a ban, and moves whole to the bots', async () => {
  await server.moderation.ban(veteran.id);
  await server.moderation.unban(veteran.id);
  await server.moderation.ban(veteran.id);
  await finishRebuilds();
  expect(await board()).toEqual([[], []]);
  await server.moderation.unban(veteran.id);
  await veteran.ask('mutation { declareBot { id } }');
  await finishRebuilds();
  expect(await board()).toEqual([[], []]);
  expect(await board('league: BOT')).toEqual([[second.id], [second.id, first.id]]);
});

it('is out of sight as soon as they are deleted, and is then erased', async () => {
  await veteran.ask('mutation { deleteAccount }');
  const left = async () =>
    (
      await server.database.query(
        'SELECT FROM runs UNION ALL SELECT FROM ledger UNION ALL SELECT FROM attempt_totals',
      )
    ).length;
  expect(await left()).toBeGreaterThan(0);
  expect(await server.visitor.ask(`{ run(id: "${first.id}") { id } }`)).toEqual({ run: null });
  expect(await httpRefusal(server.visitor.get(`/api/runs/${first.id}/replay`))).toMatchObject({
    code: 'NOT_FOUND',
  });
  expect((await pagesOf('chapter: 1')).flat()).toEqual([]);

  while (await continueErasures(server.database));
  expect(await left()).toBe(0);
  expect(await server.database.query('TABLE erasures')).toEqual([]);
});
