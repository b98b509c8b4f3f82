import { DAY_MS, SECOND_MS } from '@chaosforge/platform';
import { Run } from '@chaosforge/domain/runs';
import { insertRankedRun } from '@chaosforge/domain/testing';
import { currentRuleset } from '@chaosforge/content';
import { restoreRun } from '@chaosforge/replay';
import { refused } from './client.js';
import { PASSWORD, useServer } from './harness.js';
import { Play, RETREAT } from './play.js';

const server = useServer({ env: { CHAOSFORGE_TRUSTED_PROXIES: '127.0.0.1' } });
const [A, B, C] = currentRuleset.items.map(({ id }) => id);

const page = async (filter) =>
  (
    await server.visitor.ask(
      `{ runs(${filter}) { nodes { id } pageInfo { hasNextPage endCursor } } }`,
    )
  ).runs;
const found = async (filter) => (await page(filter)).nodes.map(({ id }) => id);

async function stats(scope) {
  server.clock.advance(10 * SECOND_MS);
  const fields = 'runs clears items { item picks clears pickRate clearRate }';
  return (await server.visitor.ask(`{ itemStats(${scope}) { ${fields} } }`)).itemStats;
}

async function insert({ id: playerId }, figures, columns) {
  const at = server.clock.now();
  const { id } = await insertRankedRun(server.database, { playerId, at, chapter: 2, ...figures });
  await server.database.manager.update(Run, id, columns);
  return id;
}

describe('browsing', () => {
  let ann, bob, bot, runs;
  beforeAll(async () => {
    [ann, bob, bot] = [
      await server.register('Ann'),
      await server.register('Bob'),
      await server.guest({ bot: true }),
    ];
    runs = [
      // As a short Campaign trial would, this one clears and is on no board.
      await insert(
        ann,
        { cleared: true },
        { items: [A, B], lineup: ['ochler', 'knight*'], clearTimeKey: null },
      ),
      await insert(bob, {}, { items: [A], lineup: ['ochler', 'knight'] }),
      await insert(bot, { mode: 'DAILY' }, { items: [A, B], lineup: ['ochler', 'mage'] }),
      await insert(ann, { chapter: 3 }, { items: [C], lineup: ['mage'] }),
      await insert(bob, {}, { items: [], lineup: ['ochler'] }),
    ];
  });

  it.each([
    ['chapter: 2', [4, 2, 1, 0]],
    ['mode: DAILY', [2]],
    ['league: BOT', [2]],
    ['player: "ANN"', [3, 0]],
    ['player: "Nobody"', []],
    ['position: "knight"', [1, 0]],
    [`item: "${B}"`, [2, 0]],
    ['cleared: true', [0]],
    [`item: "${A}", cleared: false, position: "ochler", mode: ARENA`, [1]],
  ])('by %s finds those runs, newest first', async (filter, places) => {
    expect(await found(filter)).toEqual(places.map((place) => runs[place]));
  });

  it('pages, with a cursor that is good for that search alone', async () => {
    const { pageInfo } = await page('chapter: 2, first: 3');
    const after = `after: "${pageInfo.endCursor}"`;
    expect(pageInfo.hasNextPage).toBe(true);
    expect(await page(`chapter: 2, first: 3, ${after}`)).toMatchObject({
      nodes: [{ id: runs[0] }],
      pageInfo: { hasNextPage: false },
    });
    expect(await server.visitor.refusal(`{ runs(${after}) { nodes { id } } }`)).toEqual(
      refused('BAD_USER_INPUT', 'another list'),
    );
  });

  it.each([
    ['item: "excalibur"', 'no item "excalibur"'],
    ['position: "bard"', 'no position "bard"'],
    ['chapter: 99999', 'chapter must be'],
    ['first: 101', '1 to 100 rows'],
  ])('refuses %s', async (filter, cause) => {
    expect(await server.visitor.refusal(`{ runs(${filter}) { nodes { id } } }`)).toEqual(
      refused('BAD_USER_INPUT', cause),
    );
  });

  it("gives each item's pick and clear rates", async () => {
    expect(await stats('chapter: 2')).toEqual({
      runs: 3,
      clears: 1,
      items: [
        { item: A, picks: 3, clears: 1, pickRate: 1, clearRate: 1 / 3 },
        { item: B, picks: 2, clears: 1, pickRate: 2 / 3, clearRate: 1 / 2 },
      ],
    });
    expect(await stats('chapter: 9')).toEqual({ runs: 0, clears: 0, items: [] });
  });

  it('leaves out the disqualified, the banned and the deleted, until they are restored', async () => {
    const left = async () => [await found(`item: "${A}"`), (await stats('chapter: 2')).runs];
    await server.moderation.disqualify(runs[0]);
    await server.moderation.ban(bot.id);
    await bob.ask(`mutation { deleteAccount(password: "${PASSWORD}") }`);
    expect(await left()).toEqual([[], 0]);
    await server.moderation.restore(runs[0]);
    await server.moderation.unban(bot.id);
    expect(await left()).toEqual([[runs[2], runs[0]], 2]);
  });
});

describe('a run that was played', () => {
  let play, run;
  beforeAll(async () => ({ play, run } = await Play.through(await server.guest())));

  it('is packed, and is found by its squad and by what it fought with', async () => {
    const stored = 'SELECT ticket, actions, packed FROM runs WHERE id = $1';
    expect(await server.database.query(stored, [run.id])).toEqual([
      { ticket: null, actions: null, packed: expect.anything() },
    ]);
    expect(run.ticket).toEqual(play.ticket);
    expect(run.squad).toEqual(play.ticket.squad.map(({ position }) => ({ position })));

    const fought = play.log.flatMap(({ type }, index) => {
      if (type !== 'fight') return [];
      const { members } = restoreRun(play.ticket, play.log.slice(0, index), play.keys).state;
      return members.flatMap(({ satchel }) => satchel.map(({ item }) => item.spec.id));
    });
    const { items } = (await server.visitor.ask(`{ run(id: "${run.id}") { items } }`)).run;
    expect(new Set(items)).toEqual(new Set(fought));
    expect(await found(`chapter: 1, item: "${items[0]}", position: "ochler"`)).toEqual([run.id]);
  });

  it("counts one view a day from a player or an address, and none of its player's", async () => {
    const view = `mutation { countView(runId: "${run.id}") }`;
    const from = async (address, client = server.visitor) =>
      (await client.with({ 'x-forwarded-for': address }).ask(view)).countView;
    expect(await from('192.0.2.1', play.client)).toBe(0);
    await Promise.all([1, 2, 3].map(() => from('192.0.2.1')));
    const guest = await server.guest();
    expect([await from('192.0.2.1', guest), await from('192.0.2.2', guest)]).toEqual([2, 2]);
    expect(await from('192.0.2.2')).toBe(3);
    server.clock.advance(DAY_MS);
    expect(await from('192.0.2.1')).toBe(4);
    expect(await server.visitor.ask(`{ run(id: "${run.id}") { views } }`)).toEqual({
      run: { views: 4 },
    });
  });

  it('has no views before it has a replay', async () => {
    const open = await Play.start(await server.guest());
    const view = `mutation { countView(runId: "${open.id}") }`;
    expect(await server.visitor.refusal(view)).toEqual(refused('NO_REPLAY', 'PLAYING'));
    await open.submit([RETREAT]);
    await open.verdict();
    expect(await server.visitor.ask(view)).toEqual({ countView: 1 });
  });
});
