import { changeHub, GiveawayStore } from '@chaosforge/domain/hub';
import { Clock, connect, HOUR_MS, later, migrate } from '@chaosforge/platform';
import { lockPlayer } from '@chaosforge/domain/players';
import { TABLES } from '@chaosforge/domain/database';
import { TEST_AUDIT_CONTEXT } from '@chaosforge/domain/testing';
import { createTestDatabase, describeOnPostgres } from '@chaosforge/embedded-db/testing';
import { graphql, Program } from '../src/index.js';

const COPIES = 20;
const WARD = JSON.stringify(['dew', 'dew', 'dew', ...Array(22).fill(null)]);

describeOnPostgres(`${COPIES} requests at once, across two API processes`, () => {
  let store, database, apis, urls, giveaways;

  beforeAll(async () => {
    store = await createTestDatabase();
    await migrate(store.url, TABLES);
    database = await connect(store.url, TABLES);
    giveaways = new GiveawayStore(database, new Clock());
    const env = { DATABASE_URL: store.url, CHAOSFORGE_PORT: '0', CHAOSFORGE_RATE_LIMIT: 'off' };
    apis = [1, 2].map(() => new Program('apps/api/dist/main.js', [], env));
    urls = await Promise.all(apis.map((api) => api.prints(/"url":"([^"]+)"/)));
  });

  afterAll(async () => {
    await Promise.all(apis.map((api) => api.stop()));
    await database.destroy();
    await store.drop();
  });

  /** A player who can do everything once. Their hub is dated ahead, so that time changes nothing. */
  async function aPlayer(amounts = { OCHL: 50_000, SIGILS: 50_000, GOLD: 50_000 }) {
    const { token, player } = (
      await graphql(urls[0], 'mutation { createGuest { token player { id } } }')
    ).createGuest;
    const ochler = (id) => ({ id, position: 'ochler', talent: 'spark', special: false });
    const orb = (id) => ({ id, base: 'hydra_orb', tier: 1, traits: [], score: {} });
    const deeds = { runs: 9 };
    await database.transaction(async (tx) =>
      changeHub(tx, await lockPlayer(tx, player.id), new Date(), (_, hub) => ({
        ok: true,
        postings: [{ cause: 'run:past', amounts }],
        hub: {
          ...hub,
          ...{ firstTrialDone: true, seals: [1, 2, 3, 4, 5], serial: 10, deeds },
          ...{ roster: [1, 2, 3].map(ochler), orbs: [4, 5].map(orb) },
          idle: { ...hub.idle, settledAtMs: Date.now() + HOUR_MS },
          daily: { ...hub.daily, period: hub.daily.period + 1, deeds },
        },
      })),
    );
    return { id: player.id, token };
  }

  /** Sends them all at once, and gives the code of each answer. */
  function race(calls) {
    const answers = calls.map(([{ token }, call], index) =>
      graphql(urls[index % 2], `mutation { ${call} { __typename } }`, {}, token).then(
        () => 'OK',
        ({ code }) => code,
      ),
    );
    return Promise.all(answers).then((codes) => codes.sort((a, b) => (b === 'OK') - (a === 'OK')));
  }

  const wonBy = (count, code, of = COPIES) => [
    ...Array(count).fill('OK'),
    ...Array(of - count).fill(code),
  ];

  async function newRowsOf({ id }) {
    const [{ balanced }] = await database.query(
      `SELECT ochl + sigils + gold = (SELECT sum(amount) FROM ledger WHERE player_id = id)
         AND least(ochl, sigils, gold) >= 0 AS balanced FROM players WHERE id = $1`,
      [id],
    );
    expect(balanced).toBe(true);
    return database.query(`SELECT FROM ledger WHERE player_id = $1 AND cause <> 'run:past'`, [id]);
  }

  it.each([
    ['startRun(mode: CAMPAIGN, chapter: 1, setup: { carry: 3 })', 'RUN_IN_PROGRESS', 1],
    ['recruit(position: "ochler", serial: 10)', 'HUB_CHANGED', 1],
    ['promoteMember(member: 2)', 'BAD_USER_INPUT', 1],
    ['dismissMember(member: 2)', 'NOT_FOUND', 0],
    ['unlock(id: "echo_bell")', 'ALREADY_OWNED', 1],
    ['buyCosmetic(id: "slate_theme")', 'ALREADY_OWNED', 1],
    [`craftOrb(poem: "Rain", serial: 10, ward: ${WARD})`, 'HUB_CHANGED', 1],
    ['fuseOrbs(orb: 4, into: 5)', 'NOT_FOUND', 0],
    ['claimAttendance', 'ALREADY_CLAIMED', 1],
    ['claimQuest(id: "daily_runs")', 'ALREADY_CLAIMED', 1],
    ['rerollQuest(id: "daily_floors")', 'NO_REROLL_LEFT', 0],
    ['claimAchievement(id: "first_steps")', 'ALREADY_CLAIMED', 1],
  ])('%s takes effect once', async (call, code, rows) => {
    const player = await aPlayer();
    expect(await race(Array(COPIES).fill([player, call]))).toEqual(wonBy(1, code));
    expect(await newRowsOf(player)).toHaveLength(rows);
  });

  it('an event and a coupon are each claimed once', async () => {
    const player = await aPlayer();
    const event = await giveaways.createEvent(
      {
        title: 'Thaw',
        gold: 9,
        endsAt: later(new Date(), HOUR_MS),
      },
      TEST_AUDIT_CONTEXT,
    );
    await giveaways.createCoupon({ code: 'THAW', gold: 9 }, TEST_AUDIT_CONTEXT);
    for (const call of [`claimEvent(id: "${event.id}")`, 'redeemCoupon(code: "THAW")']) {
      expect(await race(Array(COPIES).fill([player, call]))).toEqual(wonBy(1, 'ALREADY_CLAIMED'));
    }
    expect(await newRowsOf(player)).toHaveLength(2);
  });

  it('a coupon with three uses pays three players', async () => {
    await giveaways.createCoupon({ code: 'THREE', gold: 9, usesMax: 3 }, TEST_AUDIT_CONTEXT);
    const players = await Promise.all(Array.from({ length: COPIES }, () => aPlayer()));
    const calls = players.map((player) => [player, 'redeemCoupon(code: "THREE")']);
    expect(await race(calls)).toEqual(wonBy(3, 'COUPON_SPENT'));
  });

  it('different purchases never spend more than there is', async () => {
    const query = '{ hub { shop { permanent { id price } } } }';
    const { permanent } = (await graphql(urls[0], query, {}, (await aPlayer()).token)).hub.shop;
    const player = await aPlayer({ GOLD: 3 * permanent[0].price - 1 });
    const calls = permanent.map(({ id }) => [player, `buyCosmetic(id: "${id}")`]);
    expect(await race(calls)).toEqual(wonBy(2, 'NOT_ENOUGH_GOLD', permanent.length));
    expect(await newRowsOf(player)).toHaveLength(2);
  });
});
