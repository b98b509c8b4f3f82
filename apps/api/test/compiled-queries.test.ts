import { insertPlayer, insertRankedRun } from '@chaosforge/domain/testing';
import { buildSchema, getOperationAST, parse } from 'graphql';
import { CompiledQueries, USES_BEFORE_COMPILING } from '../src/graphql/compiled-queries.js';
import { refused } from './client.js';
import { useServer } from './harness.js';

describe('the compiler', () => {
  const schema = buildSchema('type Query { a: Int } type Mutation { a: Int }');
  function userOf(queries, text) {
    const document = parse(text);
    return () => queries.use(schema, document, getOperationAST(document));
  }
  const earn = (use) => Array.from({ length: USES_BEFORE_COMPILING + 1 }, use);

  it('takes a query once it has earned it, and never a mutation', () => {
    const queries = new CompiledQueries();
    expect(earn(userOf(queries, '{ a }')).findIndex(Boolean)).toBe(USES_BEFORE_COMPILING);
    expect(earn(userOf(queries, 'mutation { a }')).some(Boolean)).toBe(false);
  });

  it('keeps a hundred queries at most', () => {
    const queries = new CompiledQueries();
    const uses = Array.from({ length: 101 }, () => userOf(queries, '{ a }'));
    uses.forEach(earn);
    expect(uses.filter((use) => use())).toHaveLength(100);
  });
});

describe('a query that is asked often', () => {
  const server = useServer({ worker: false });
  const AROUND = `query ($radius: Int, $league: League, $runs: Boolean! = true) {
    leaderboard(chapter: 1, league: $league) { total aroundMe(radius: $radius) { ...rows } }
  }
  fragment rows on EntryConnection {
    pageInfo { endCursor }
    nodes {
      __typename place: rank percentile attempts player { name createdAt }
      run @include(if: $runs) { status ticket squad { position } result { score } }
    }
  }`;
  let viewer;

  const rank = (playerId, score) =>
    insertRankedRun(server.database, { playerId, score, at: server.clock.now() });
  const wear = (query) =>
    Promise.all(Array.from({ length: USES_BEFORE_COMPILING }, () => viewer.send(query)));

  beforeAll(async () => {
    viewer = await server.guest();
    await rank(viewer.id, 5_000);
    for (const score of [3_000, 4_000, 6_000, 7_000]) {
      await rank(await insertPlayer(server.database), score);
    }
    await wear(AROUND);
  });

  it.each([
    {},
    { radius: 1, runs: false },
    { radius: null, league: 'BOT' },
    { radius: -1 },
    { radius: 1.5 },
    { radius: '1' },
    { radius: 2 ** 31 },
    { league: 'toString' },
    { runs: null },
  ])('answers %j as a new query does', async (variables) => {
    const fresh = `${AROUND} # ${JSON.stringify(variables)}`;
    const [worn, first] = await Promise.all([AROUND, fresh].map((q) => viewer.send(q, variables)));
    expect(worn.errors).toEqual(first.errors);
    expect(JSON.stringify(worn.data)).toBe(JSON.stringify(first.data));
  });

  it.each([
    '{ player(name: "\\"\'`${1}\\\\ \\u2028 */") { id } me { id } }',
    '{ __proto__: me { constructor: id } toString: me { __proto__: name } }',
    '{ me { id } __type(name: "Entry") { fields { name } } }',
  ])('takes %s as it did at first', async (query) => {
    const text = async () => (await viewer.post({ query })).text();
    const first = await text();
    await wear(query);
    expect(first).toMatch(/^{"data"/);
    expect(await text()).toBe(first);
  });

  it('gives each of those who ask at once their own radius', async () => {
    const answers = await Promise.all([2, 0, 1].map((radius) => viewer.ask(AROUND, { radius })));
    expect(
      answers.map(({ leaderboard }) => leaderboard.aroundMe.nodes.map(({ place }) => place)),
    ).toEqual([[1, 2, 3, 4, 5], [3], [2, 3, 4]]);
  });

  it('is still held to the cost limit', async () => {
    const query = `query ($rows: Int = 1) {
      leaderboard(chapter: 1) { entries(first: $rows) { nodes { run { actions } } } } me { id }
    }`;
    await wear(query);
    expect((await viewer.refusal(query, { rows: 100 })).message).toMatch('cost limit');
  });

  it('is refused as soon as its asker has signed out', async () => {
    await viewer.ask('mutation { logout }');
    expect(await viewer.refusal(AROUND)).toEqual(refused('UNAUTHENTICATED', 'revoked'));
  });
});
