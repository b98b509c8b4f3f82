import { Client, httpRefusal, refused } from '../client.js';
import { PASSWORD, useServer } from '../harness.js';
import { START } from '../play.js';
import { officer } from '../staff.js';

const server = useServer({ worker: false });

const ME = '{ me { id } }';
const GUEST = 'mutation { createGuest { token } }';
const BROWSER = 'Mozilla/5.0 (X11; Linux x86_64)';
const ELSEWHERE = { origin: 'https://other.example' };

const byGet = (client, query) => client.get(`/graphql?${new URLSearchParams({ query })}`);
const meByGet = async (client) => (await (await byGet(client, ME)).json()).data.me;
const withCookie = ({ token }, headers, url) =>
  server.visitor.with({ cookie: `chaosforge_session=${token}`, ...headers }, url);

let admin;
beforeAll(async () => (admin = await officer(server, 'ADMIN')));

describe.each(['https://other.example', 'http://127.0.0.1:1', 'null'])('a page of %s', (origin) => {
  it('is a visitor, whatever cookie its browser sends', async () => {
    const page = withCookie(admin, { origin });
    expect(await page.ask('{ me { id } signInEnded }')).toEqual({ me: null, signInEnded: false });
    expect(await meByGet(page)).toBeNull();
    expect(await page.refusal(START)).toEqual(refused('UNAUTHENTICATED'));
    for (const path of ['/api/account/export', '/api/boards/any/export']) {
      expect((await page.get(path)).status).toBe(401);
    }
  });

  it('is a visitor on a socket', async () => {
    const host = await server.guest();
    const { createRace } = await host.ask('mutation { createRace { id } }');
    const query = `subscription { raceUpdated(id: "${createRace.id}") { me { host } } }`;
    const meOf = async (client) => (await client.subscribe(query).next()).data.raceUpdated.me;
    expect(await meOf(withCookie(host, { origin }))).toBeNull();
    expect(await meOf(withCookie(host, { origin: server.url }))).toEqual({ host: true });
    expect(await meOf(host.with({ origin }))).toEqual({ host: true });
  });

  it('plays with a bearer token', async () => {
    const player = await server.guest();
    const page = withCookie(admin, { origin, ...player.headers });
    expect(await meByGet(page)).toEqual({ id: player.id });
    await page.ask(START);
  });

  it('can neither clear the cookie nor end its sign-in', async () => {
    for (const query of ['mutation { logout }', 'mutation { deleteAccount }']) {
      const page = withCookie(admin, { origin, ...(await server.guest()).headers });
      const response = await page.post({ query });
      expect((await response.json()).errors).toBeUndefined();
      expect(response.headers.getSetCookie()).toEqual([]);
    }
    await withCookie(admin, { origin }).ask('mutation { logout }');
    expect(await admin.ask(ME)).toEqual({ me: { id: admin.id } });
  });
});

describe('a GET with a cookie and no Origin', () => {
  it.each([
    ['an image on a sibling host', { 'sec-fetch-site': 'same-site' }],
    ['a link on another site', { 'sec-fetch-site': 'cross-site' }],
    ['another port, over plain HTTP', { referer: 'http://127.0.0.1:1/' }],
    ['a page that withholds its referrer, over plain HTTP', {}],
  ])('is a visitor’s if it comes from %s', async (_, headers) => {
    const page = withCookie(admin, { 'user-agent': BROWSER, ...headers });
    expect(await meByGet(page)).toBeNull();
    expect((await page.get('/api/account/export')).status).toBe(401);
  });

  it.each([
    ['the site', () => ({ 'sec-fetch-site': 'same-origin' })],
    ['the address bar', () => ({ 'sec-fetch-site': 'none' })],
    ['the site, over plain HTTP', () => ({ referer: `${server.url}/account` })],
    ['a program', () => ({ 'user-agent': 'curl/8' })],
  ])('is the player’s if it comes from %s', async (_, headers) => {
    const client = withCookie(admin, { 'user-agent': BROWSER, ...headers() });
    expect(await meByGet(client)).toEqual({ id: admin.id });
  });
});

describe('over HTTPS', () => {
  let url;
  beforeAll(async () => {
    ({ url } = await server.startApi({ CHAOSFORGE_TRUSTED_PROXIES: '127.0.0.1' }));
  });
  const TLS = { 'x-forwarded-proto': 'https' };

  it('a plain HTTP page of the same host is another origin', async () => {
    const meFrom = (origin) => meByGet(withCookie(admin, { ...TLS, origin }, url));
    expect(await meFrom(url)).toBeNull();
    expect(await meFrom(url.replace('http', 'https'))).toEqual({ id: admin.id });
  });

  it('a cookie that a sibling host plants does not displace the sign-in', async () => {
    const response = await new Client(url, TLS).post({ query: GUEST });
    const [setCookie] = response.headers.getSetCookie();
    expect(setCookie).toMatch(/^__Host-chaosforge_session=.*; Path=\/;.* Secure/);
    const cookie = `chaosforge_session=${admin.token}; ${setCookie.split(';')[0]}`;
    const browser = new Client(url, { ...TLS, cookie });
    expect(await browser.ask('{ me { guest } }')).toEqual({ me: { guest: true } });

    const cleared = (await browser.post({ query: 'mutation { logout }' })).headers.getSetCookie();
    expect(cleared.map((one) => one.split('=; Max-Age=0')[0])).toEqual([
      '__Host-chaosforge_session',
      'chaosforge_session',
    ]);
  });

  it('a cookie of release 1 signs in, and is renewed under the guarded name', async () => {
    const response = await withCookie(admin, TLS, url).post({ query: ME });
    expect(response.headers.getSetCookie()[0]).toContain(
      `__Host-chaosforge_session=${admin.token}`,
    );
  });
});

describe('the visitors of another site', () => {
  it.each([
    ['createGuest', () => 'createGuest { token }'],
    ['register', () => `register(name: "Outsider", password: "${PASSWORD}") { token }`],
    ['login', () => `login(name: "${admin.name}", password: "${PASSWORD}") { token }`],
    [
      'recoverAccount',
      () => `recoverAccount(name: "${admin.name}", recoveryCode: "${admin.recoveryCode}",
        newPassword: "${PASSWORD}") { token }`,
    ],
    ['countView', () => `countView(runId: "${admin.id}")`],
  ])('cannot be made to call %s, even with its token', async (_, call) => {
    const pages = [server.visitor.with(ELSEWHERE), (await server.guest()).with(ELSEWHERE)];
    const before = await server.stored();
    for (const page of pages) {
      const response = await page.post({ query: `mutation { ${call()} }` });
      expect(response.headers.getSetCookie()).toEqual([]);
      expect(await httpRefusal(response)).toMatchObject({
        code: 'FORBIDDEN',
        reason: 'other-origin',
      });
    }
    expect(await server.stored()).toEqual(before);
  });

  it('share one allowance with all other sites, and leave their address its own', async () => {
    const { url } = await server.startApi({ CHAOSFORGE_LIMIT_ADDRESS_REQUESTS: '3' });
    const statuses = [];
    for (const site of ['a', 'b', 'c', 'd']) {
      const page = new Client(url, { origin: `https://${site}.example` });
      statuses.push((await page.get('/api/keys')).status);
    }
    expect(statuses).toEqual([200, 200, 200, 429]);
    expect((await new Client(url, { origin: url }).get('/api/keys')).status).toBe(200);

    const { headers } = await new Client(url, ELSEWHERE).get('/api/keys');
    expect(headers.get('retry-after')).toBe('60');
    expectReadable(headers);
    expect((await preflight(url)).status).toBe(204);
  });
});

describe('every origin', () => {
  it('may send a token, and any other header', async () => {
    expect(Object.fromEntries((await preflight(server.url)).headers)).toMatchObject({
      'access-control-allow-origin': '*',
      'access-control-allow-headers': 'authorization, *',
    });
  });

  it.each([
    [200, (page) => byGet(page, ME)],
    [400, (page) => page.get('/api/runs/%E0/replay')],
    [404, (page) => page.get('/api/nothing')],
    [413, (page) => page.post('x'.repeat(513 * 1024))],
    [415, (page) => page.with({ 'content-type': 'text/plain' }).post('{}')],
  ])('may read a %d', async (status, ask) => {
    const response = await ask(server.visitor.with(ELSEWHERE));
    expect(response.status).toBe(status);
    expectReadable(response.headers);
  });

  it('may read a 503', async () => {
    const api = await server.startApi();
    api.health.markStopping();
    const response = await new Client(api.url, ELSEWHERE).get('/readyz');
    expect(response.status).toBe(503);
    expectReadable(response.headers);
  });
});

function preflight(url) {
  const headers = { ...ELSEWHERE, 'access-control-request-method': 'POST' };
  return fetch(`${url}/graphql`, { method: 'OPTIONS', headers });
}

function expectReadable(headers) {
  expect(headers.get('access-control-allow-origin')).toBe('*');
  expect(headers.get('access-control-allow-credentials')).toBeNull();
  expect(headers.get('access-control-expose-headers')).toMatch(/etag.*retry-after.*x-request-id/);
}
