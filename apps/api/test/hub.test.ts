import { GiveawayStore, OrbStore } from '@chaosforge/domain/hub';
import { HOUR_MS, later, SECOND_MS } from '@chaosforge/platform';
import { eventually, TEST_AUDIT_CONTEXT } from '@chaosforge/domain/testing';
import { httpRefusal, refused } from './client.js';
import { useServer } from './harness.js';
import { change, HUB, hubOf, refusalOf, veteran } from './hub.js';
import { Play } from './play.js';

const server = useServer();
const inAnHour = () => later(server.clock.now(), HOUR_MS);

it('is only for a player who is signed in', async () => {
  for (const query of ['{ hub { gold } }', '{ ledger { nodes { amount } } }']) {
    expect(await server.visitor.refusal(query)).toEqual(refused('UNAUTHENTICATED'));
  }
});

it.each([
  ['recruit(position: "mage", serial: 10)', 'NOT_ENOUGH_OCHL', /Ochl/],
  ['recruit(position: "mage", serial: 9)', 'HUB_CHANGED', /serial/],
  ['recruit(position: "dragon", serial: 10)', 'BAD_USER_INPUT', /not on offer/],
  ['dismissMember(member: 1)', 'LAST_OCHLER', /last ochler/],
  ['unlock(id: "echo_bell")', 'NOT_ENOUGH_SIGILS', /sigils/],
  ['unlock(id: "__proto__")', 'NOT_ON_SALE', /not on sale/],
  ['buyCosmetic(id: "slate_theme")', 'NOT_ENOUGH_GOLD', /gold/],
  ['wear(kind: "member", id: "ember_member")', 'NOT_OWNED', /own/],
  ['wear(kind: "hat")', 'BAD_USER_INPUT', /member, artifact/],
  ['claimQuest(id: "daily_runs")', 'NOT_COMPLETE', /verified/],
  ['claimEvent(id: "\\u0000")', 'NOT_FOUND', /event/],
  ['redeemCoupon(code: "\\u0000")', 'NOT_FOUND', /coupon/],
  ['craftOrb(ward: [], poem: "a", serial: 10)', 'LOCKED', /seal/],
])('refuses %s, and changes nothing', async (call, code, cause) => {
  const client = await veteran(server, { OCHL: 1, SIGILS: 1, GOLD: 1 });
  const before = await hubOf(client);
  expect(await refusalOf(client, call)).toEqual(refused(code, cause));
  expect(await hubOf(client)).toEqual(before);
});

it('shows what a player wears to others and in tickets, and shuts the shop in a trial', async () => {
  const client = await veteran(server, { GOLD: 100_000 });
  const { id } = (await hubOf(client)).shop.featured;
  expect((await change(client, `buyCosmetic(id: "${id}")`)).shop.featured.owned).toBe(true);
  await change(client, `wear(kind: "member", id: "${id}")`);

  const { player } = await server.visitor.ask(
    `{ player(name: "${client.name}") { looks { member } } }`,
  );
  expect(player.looks).toEqual({ member: id });
  expect((await Play.start(client)).ticket.looks).toEqual({ member: id });
  expect(await refusalOf(client, 'buyCosmetic(id: "slate_theme")')).toEqual(refused('SHOP_CLOSED'));
});

describe('giveaways', () => {
  let giveaways;
  beforeAll(() => {
    giveaways = new GiveawayStore(server.database, server.clock);
  });

  it('an event pays each player once, from its start to its end', async () => {
    const [early, late] = [await server.guest(), await server.guest()];
    const startsAt = inAnHour();
    const order = { title: '<b>Thaw</b>', gold: 30, startsAt, endsAt: later(startsAt, HOUR_MS) };
    const { id } = await giveaways.createEvent(order, TEST_AUDIT_CONTEXT);
    const claim = `claimEvent(id: "${id}")`;
    expect(await refusalOf(early, claim)).toEqual(refused('NOT_FOUND'));

    server.clock.set(startsAt);
    expect(await change(early, claim)).toMatchObject({
      gold: 30,
      events: [{ title: order.title, claimed: true }],
    });
    expect(await refusalOf(early, claim)).toEqual(refused('ALREADY_CLAIMED'));
    expect([
      await giveaways.endEvent(id, TEST_AUDIT_CONTEXT),
      await giveaways.endEvent(id, TEST_AUDIT_CONTEXT),
    ]).toEqual([true, false]);
    expect(await refusalOf(late, claim)).toEqual(refused('NOT_FOUND'));
  });

  it('a coupon pays each player once, until it is used up or ended', async () => {
    const [first, second] = [await server.guest(), await server.guest()];
    await giveaways.createCoupon({ code: 'once-only', gold: 40, usesMax: 1 }, TEST_AUDIT_CONTEXT);
    const { code } = await giveaways.createCoupon({ gold: 5 }, TEST_AUDIT_CONTEXT);
    expect((await change(first, 'redeemCoupon(code: " Ｏnce – \u200bOnly")')).gold).toBe(40);
    expect(await refusalOf(first, 'redeemCoupon(code: "ONCEONLY")')).toEqual(
      refused('ALREADY_CLAIMED'),
    );
    expect(await refusalOf(second, 'redeemCoupon(code: "ONCEONLY")')).toEqual(
      refused('COUPON_SPENT', /used up/),
    );

    await giveaways.endCoupon(code, TEST_AUDIT_CONTEXT);
    expect(await refusalOf(second, `redeemCoupon(code: "${code}")`)).toEqual(
      refused('COUPON_SPENT', /expired/),
    );
    expect((await hubOf(second)).gold).toBe(0);
  });

  it.each([
    ['createCoupon', { code: 'ONCEONLY', gold: 1 }, /taken/],
    ['createCoupon', { code: 'no!', gold: 1 }, /4 to 32/],
    ['createCoupon', { gold: -5 }, /Gold must be/],
    ['createCoupon', { gold: 5, expiresAt: new Date(NaN) }, /expire/],
    ['createEvent', { title: 'Past', gold: 5, endsAt: new Date(0) }, /must end after/],
    ['createEvent', { title: 'a\0', gold: 5, endsAt: new Date(4e12) }, /one line/],
  ])('%s refuses %j', async (create, order, cause) => {
    await expect(giveaways[create](order)).rejects.toMatchObject({
      extensions: { code: 'BAD_USER_INPUT' },
      message: expect.stringMatching(cause),
    });
  });
});

describe('a crafted orb', () => {
  const POEM = '<script>alert("flame")</script>\r\n불꽃과 송곳니';
  const ward = ['cinder', 'cinder', 'cinder', 'fang', null, 'fang', ...Array(19).fill(null)];
  const CRAFT = `mutation ($ward: [String]!, $poem: String!, $serial: Int!) {
    craftOrb(ward: $ward, poem: $poem, serial: $serial) ${HUB} }`;
  let client;

  const craft = async (serial) => (await client.ask(CRAFT, { ward, poem: POEM, serial })).craftOrb;
  const drawn = (index) => eventually(async () => (await hubOf(client)).orbs[index].pictureUrl);
  const stored = () =>
    server.database.query('SELECT id FROM orbs WHERE player_id = $1', [client.id]);

  beforeAll(async () => {
    client = await veteran(server, { OCHL: 1_000 }, { seals: [1] });
  });

  it('keeps its poem as text, and is later given a picture that holds none of it', async () => {
    const { orbs } = await craft(10);
    const score = { named: ['cinder', 'fang'] };
    expect(orbs).toMatchObject([
      { base: 'salamander_orb', traits: ['fierce'], poem: POEM.replace('\r', ''), score },
    ]);

    const response = await server.visitor.get(await drawn(0));
    expect(response.headers.get('content-type')).toBe('image/svg+xml');
    expect(response.headers.get('content-security-policy')).toContain('sandbox');
    expect(await response.text()).toMatch(
      /^<svg (?!.*(script|alert|불꽃|NaN|undefined)).*<\/svg>$/,
    );
  });

  it('is drawn even if its job was lost, and the same again', async () => {
    const picture = async () => (await client.get(await drawn(0))).text();
    const first = await picture();
    await server.database.query('UPDATE orbs SET picture = NULL');
    expect(await picture()).toBe(first);
  });

  it('goes, with its picture, into the orb that it is fused with', async () => {
    await craft(11);
    const gone = await drawn(1);
    expect((await change(client, 'fuseOrbs(orb: 11, into: 10)')).orbs).toMatchObject([
      { id: 10, tier: 2 },
    ]);
    expect(await httpRefusal(client.get(gone))).toMatchObject({ status: 404 });
  });

  it("is in its player's export, with the rest of the hub", async () => {
    const { hub, orbs, ledger } = await (await client.get('/api/account/export')).json();
    expect([hub.roster.length, hub.orbs[0].tier, orbs[0].ward]).toEqual([2, 2, ward]);
    expect(ledger.map(({ cause }) => cause)).toEqual(['run:past', 'craft:10', 'craft:11']);
  });

  it('keeps its score when a moderator removes its poem', async () => {
    const [before] = (await hubOf(client)).orbs;
    const orbs = new OrbStore(server.database);
    const [{ id }] = await orbs.poems(client.id, 5);
    expect([
      await orbs.removePoem(id, TEST_AUDIT_CONTEXT),
      await orbs.removePoem(id, TEST_AUDIT_CONTEXT),
    ]).toEqual([true, false]);
    expect((await hubOf(client)).orbs).toEqual([{ ...before, poem: null }]);
  });

  it("is deleted with its player's account", async () => {
    await client.ask('mutation { deleteAccount(password: "") }');
    const estates = await server.database.query('SELECT FROM estates WHERE player_id = $1', [
      client.id,
    ]);
    expect([await stored(), estates]).toEqual([[], []]);
  });
});

it.each([
  ['midnight', '2026-11-21T00:00:00.000Z', 2],
  ['Monday', '2026-11-23T00:00:00.000Z', 0],
])('resets between the seconds either side of %s', async (_, time, weeklyProgress) => {
  server.clock.set(later(new Date(time), -SECOND_MS));
  const client = await veteran(server);
  await server.database.query(
    `UPDATE estates SET estate = jsonb_set(jsonb_set(estate, '{daily,deeds}', $2), '{weekly,deeds}', $2)
     WHERE player_id = $1`,
    [client.id, { runs: 2, floors: 2, clears: 2, elites: 2, bosses: 2 }],
  );
  await change(client, 'claimAttendance');
  expect((await change(client, 'claimQuest(id: "daily_runs")')).dailyQuests.resetsAt).toBe(time);
  expect(await refusalOf(client, 'claimAttendance')).toEqual(refused('ALREADY_CLAIMED'));

  server.clock.advance(2 * SECOND_MS);
  const { attendance, dailyQuests, weeklyQuests } = await change(client, 'claimAttendance');
  expect(attendance).toEqual({ claimed: true, day: 1 });
  expect(dailyQuests.quests).toMatchObject(Array(3).fill({ progress: 0, claimed: false }));
  expect(weeklyQuests.quests).toMatchObject(Array(3).fill({ progress: weeklyProgress }));
});
