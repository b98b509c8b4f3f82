import { DAY_MS, HOUR_MS, LIMITS, MINUTE_MS } from '@chaosforge/platform';
import { Client, httpRefusal, refused } from './client.js';
import { useServer } from './harness.js';
import { START } from './play.js';

const server = useServer({ worker: false });

const GUEST = 'mutation { createGuest { player { id } } }';
const ME = '{ me { id } }';

describe('the cookie', () => {
  async function browser(client = server.visitor) {
    const response = await client.post({ query: GUEST });
    const setCookie = response.headers.get('set-cookie');
    const { player } = (await response.json()).data.createGuest;
    const signedIn = client.with({ cookie: setCookie.split(';')[0], origin: client.url });
    return Object.assign(signedIn, player, { setCookie });
  }

  it('is hidden from scripts and kept from other sites', async () => {
    const { setCookie } = await browser();
    expect(setCookie).toMatch(/^chaosforge_session=cf_.*; HttpOnly; SameSite=Lax$/);
  });

  it('is Secure on a site served over HTTPS, whose origin is then accepted', async () => {
    const origin = 'https://forge.example';
    const { url } = await server.startApi({ CHAOSFORGE_PUBLIC_URL: origin });
    expect((await browser(new Client(url, { origin }))).setCookie).toContain('Secure');
  });

  it('signs in requests and sockets, until the logout', async () => {
    const client = await browser();
    expect(await client.ask(ME)).toEqual({ me: { id: client.id } });
    const watching = client.subscribe('subscription { commandersUpdated { total } }');
    await watching.until(Boolean);

    const response = await client.post({ query: 'mutation { logout }' });
    expect(response.headers.get('set-cookie')).toContain('Max-Age=0');
    expect(await watching.closeCode).toBe(4403);
    expect(await client.ask(ME)).toEqual({ me: null });
  });

  it('is renewed once a day, in each reply that the browser itself may get', async () => {
    const client = await browser();
    const set = async (from) => (await from.post({ query: ME })).headers.getSetCookie();
    server.clock.advance(399 * DAY_MS);
    // As by the site's server, which drops the cookie that it is sent.
    await set(client);
    const renewal = await set(client);
    expect(renewal[0]).toBe(client.setCookie);

    const renewed = client.with({ cookie: renewal.map((one) => one.split(';')[0]).join('; ') });
    expect(await set(renewed)).toEqual([]);
    server.clock.advance(DAY_MS);
    expect((await set(renewed))[0]).toBe(client.setCookie);
  });

  it('is in no reply that others may be given, and in none to a program', async () => {
    const client = await browser();
    const cookiesIn = async (replying) => (await replying).headers.getSetCookie();
    const query = '{ commanders { total myEntry { rank } } }';
    const [own, ...others] = await Promise.all(
      [client, server.visitor, server.visitor].map((one) => cookiesIn(one.post({ query }))),
    );
    expect(own[0]).toBe(client.setCookie);
    expect([...others, await cookiesIn(server.visitor.post({ query }))].flat()).toEqual([]);
    expect(await cookiesIn(client.get('/api/account/export'))).toEqual([]);
    expect(await cookiesIn((await server.guest()).post({ query: ME }))).toEqual([]);
  });

  it('is known to have ended once its account is deleted', async () => {
    const client = await browser();
    const ended = async (one) => (await one.ask('{ signInEnded }')).signInEnded;
    expect([await ended(server.visitor), await ended(client)]).toEqual([false, false]);
    await client.ask('mutation { deleteAccount }');
    expect(await ended(client)).toBe(true);
  });

  it('is of no use to a form or a link', async () => {
    const client = await browser();
    const before = await server.stored();
    for (const type of ['text/plain', 'application/x-www-form-urlencoded', 'multipart/form-data']) {
      const form = client.with({ 'content-type': type });
      expect(await httpRefusal(form.post({ query: START }))).toEqual(
        refused('BAD_REQUEST', 'json'),
      );
    }
    const link = `/graphql?query=${encodeURIComponent(START)}`;
    expect((await client.get(link)).status).toBe(405);
    expect(await server.stored()).toEqual(before);
  });
});

describe('rate limits', () => {
  const env = { CHAOSFORGE_RATE_LIMIT: 'on' };
  const behindProxy = { ...env, CHAOSFORGE_TRUSTED_PROXIES: '127.0.0.0/8' };
  let proxied, direct;
  beforeAll(async () => {
    proxied = [await server.startApi(behindProxy), await server.startApi(behindProxy)];
    direct = await server.startApi(env);
  });
  beforeEach(() => server.clock.advance(HOUR_MS));

  /** Takes turns between the two replicas. */
  const via = (client, address, turn) =>
    client.with({ 'x-forwarded-for': address }, proxied[turn % 2].url);

  /** Sets a shared count so that few calls are left, and the test need not make thousands. */
  const leave = (left, name, subject) =>
    server.database.query(
      `INSERT INTO rate_limits VALUES ($1, $2, $3) ON CONFLICT (key) DO UPDATE SET used = $2, resets_at = $3`,
      [`${name}:${subject}`, LIMITS[name].max - left, new Date(+server.clock.now() + MINUTE_MS)],
    );

  async function passed(count, send) {
    const answers = await Promise.all(Array.from({ length: count }, (_, turn) => send(turn)));
    return answers.filter(({ errors }) => errors?.[0].extensions.code !== 'RATE_LIMITED').length;
  }

  it('hold for an address across replicas, and say when to retry', async () => {
    const max = 12;
    const set = { ...behindProxy, CHAOSFORGE_LIMIT_ADDRESS_ACCOUNTS: String(max) };
    const replicas = [await server.startApi(set), await server.startApi(set)];
    const from = (turn) => new Client(replicas[turn % 2].url, { 'x-forwarded-for': '192.0.2.1' });
    expect(await passed(max + 5, (turn) => from(turn).send(GUEST))).toBe(max);
    await via(server.visitor, '192.0.2.2', 0).ask(GUEST);

    server.clock.advance(HOUR_MS - 90_000);
    expect(await from(0).refusal(GUEST)).toMatchObject({
      code: 'RATE_LIMITED',
      retryAfterSeconds: 90,
      message: expect.stringContaining('new accounts from this address: the limit is 12 '),
    });
    server.clock.advance(90_000);
    await from(1).ask(GUEST);
  });

  it('hold for a player across addresses', async () => {
    const guest = await server.guest();
    await leave(3, 'playerCoupons', guest.id);
    const guess = 'mutation { redeemCoupon(code: "NO-SUCH-CODE") { gold } }';
    expect(await passed(8, (turn) => via(guest, `192.0.2.${turn}`, turn).send(guess))).toBe(3);
  });

  it('charge nothing for a start, a registration or a change of name that is refused', async () => {
    const [player, rival] = [await server.register(), await server.register()];
    await leave(2, 'playerStarts', player.id);
    await leave(1, 'playerRenames', player.id);
    await leave(1, 'addressAccounts', '192.0.2.3');
    const [client, visitor] = [via(player, '192.0.2.3', 0), via(server.visitor, '192.0.2.3', 1)];
    const rename = (name) => `mutation { changeName(name: "${name}") { id } }`;
    const register = (name) =>
      `mutation { register(name: "${name}", password: "a long secret phrase") { token } }`;

    await client.ask(START);
    for (let tries = 0; tries < 3; tries++) {
      expect(await client.refusal(START)).toEqual(refused('RUN_IN_PROGRESS'));
      expect(await client.refusal(rename(rival.name))).toEqual(refused('NAME_TAKEN'));
      expect(await visitor.refusal(register(rival.name))).toEqual(refused('NAME_TAKEN'));
    }
    await client.ask(rename('Second Thought'));
    await visitor.ask(register('Latecomer'));

    await leave(0, 'playerStarts', player.id);
    expect(await client.refusal(START)).toEqual(refused('RATE_LIMITED', 'runs started'));
    expect(await client.refusal(rename('Third'))).toEqual(refused('RATE_LIMITED', 'of name'));
    expect(await visitor.refusal(register('Later'))).toEqual(refused('RATE_LIMITED', 'accounts'));
  });

  it('drawn in batches never let more through than the limit', async () => {
    await leave(70, 'addressRequests', '192.0.2.7');
    const from = (turn) => via(server.visitor, '192.0.2.7', turn);
    expect(await passed(140, (turn) => from(turn).send('{ now }'))).toBe(70);

    const response = await from(0).get('/api/keys');
    expect([response.status, response.headers.get('retry-after')]).toEqual([429, '60']);
    expect((await from(0).get('/readyz')).status).toBe(200);
  });

  it('count an IPv6 network as one address', async () => {
    await leave(2, 'addressAccounts', '2001:db8:0:1::/64');
    expect(
      await passed(5, (turn) => via(server.visitor, `2001:db8:0:1::${turn}`, turn).send(GUEST)),
    ).toBe(2);
  });

  it('believe only the address that a trusted proxy added', async () => {
    await leave(2, 'addressAccounts', '192.0.2.8');
    const invented = (turn) => `198.51.100.${turn}`;
    expect(
      await passed(5, (turn) =>
        via(server.visitor, `${invented(turn)}, 192.0.2.8`, turn).send(GUEST),
      ),
    ).toBe(2);

    await leave(2, 'addressAccounts', '127.0.0.1');
    const unproxied = (turn) => new Client(direct.url, { 'x-forwarded-for': invented(turn) });
    expect(await passed(5, (turn) => unproxied(turn).send(GUEST))).toBe(2);
  });

  it('are lifted by CHAOSFORGE_RATE_LIMIT=off', async () => {
    await leave(0, 'addressAccounts', '127.0.0.1');
    expect(await passed(2, () => server.visitor.send(GUEST))).toBe(2);
  });
});
