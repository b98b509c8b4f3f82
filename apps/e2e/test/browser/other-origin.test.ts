import { once } from 'node:events';
import { createServer } from 'node:http';
import { chaosforge, describeInBrowser, launchBrowser, serve } from '../../src/index.js';

const BOARD = '(chapter: 1, league: BOT) { total }';
const ME = '{ me { id } }';

/** All the script of the other site. It follows by speaking graphql-transport-ws. */
function otherSite(api) {
  window.get = (query, options) =>
    fetch(`${api}/graphql?${new URLSearchParams({ query })}`, options).then((one) => one.json());
  window.post = (query, { token, ...options } = {}) =>
    fetch(`${api}/graphql`, {
      method: 'POST',
      headers: { 'content-type': 'application/json', ...(token && { authorization: token }) },
      body: JSON.stringify({ query }),
      ...options,
    }).then((one) => one.json());
  window.follow = (query) => {
    const socket = new WebSocket(`${api.replace('http', 'ws')}/graphql`, 'graphql-transport-ws');
    const send = (message) => socket.send(JSON.stringify(message));
    socket.onopen = () => send({ type: 'connection_init' });
    return new Promise((resolve) => {
      socket.onmessage = ({ data }) => {
        const { type, payload } = JSON.parse(data);
        if (type === 'connection_ack') send({ id: '1', type: 'subscribe', payload: { query } });
        else resolve((window.latest = payload.data));
      };
    });
  };
}

// Another port of one host is the hardest case: the browser sends it the cookie, as the same site.
describeInBrowser('a page of another origin', () => {
  let api, browser, stranger, own, other, guest;

  beforeAll(async () => {
    [api, browser] = await Promise.all([serve({ site: false }), launchBrowser()]);
    stranger = createServer((_, response) => response.setHeader('content-type', 'text/html').end());
    await once(stranger.listen(0, '127.0.0.1'), 'listening');

    const context = await browser.newContext({ bypassCSP: true });
    await context.addInitScript(otherSite, api.url);
    [own, other] = [await context.newPage(), await context.newPage()];
    await own.goto(`${api.url}/healthz`);
    await other.goto(`http://127.0.0.1:${stranger.address().port}`);
    const signUp = 'mutation { createGuest { token player { id } } }';
    guest = (await call(own, 'post', signUp)).data.createGuest;
  });

  afterAll(async () => {
    await Promise.all([browser.close(), api.stop()]);
    stranger.close();
  });

  const call = (page, name, ...args) =>
    page.evaluate(([name, args]) => window[name](...args), [name, args]);

  it('reads a board, and follows it', async () => {
    expect((await call(other, 'get', `{ leaderboard${BOARD} }`)).data.leaderboard.total).toBe(0);
    const first = await call(other, 'follow', `subscription { leaderboardUpdated${BOARD} }`);
    expect(first.leaderboardUpdated.total).toBe(0);

    const bot = await chaosforge(['bot', '--server', api.url, '--policy', 'expert', '--runs', '2']);
    expect(bot.status).toBe(0);
    await other.waitForFunction(() => window.latest.leaderboardUpdated.total === 1);
  });

  it('is a player by a token, and reads why a bad one is refused', async () => {
    const { data } = await call(other, 'post', ME, { token: `Bearer ${guest.token}` });
    expect(data.me).toEqual(guest.player);
    const { errors } = await call(other, 'post', ME, { token: 'Bearer cf_unknown' });
    expect(errors[0].extensions.code).toBe('UNAUTHENTICATED');
  });

  it('gets nothing from the cookie of a player who visits it', async () => {
    const { id } = (await call(own, 'post', 'mutation { createRace { id } }')).data.createRace;
    const seat = `subscription { raceUpdated(id: "${id}") { me { host } } }`;
    expect((await call(own, 'follow', seat)).raceUpdated.me).toEqual({ host: true });
    expect((await call(other, 'follow', seat)).raceUpdated.me).toBeNull();

    expect((await call(other, 'get', ME)).data.me).toBeNull();
    for (const [name, query] of Object.entries({ get: ME, post: 'mutation { logout }' })) {
      await expect(call(other, name, query, { credentials: 'include' })).rejects.toThrow('fetch');
    }

    const [download] = await Promise.all([
      other.waitForResponse('**/export'),
      other.evaluate((url) => void location.assign(url), `${api.url}/api/account/export`),
    ]);
    expect(await download.request().headerValue('cookie')).toContain(guest.token);
    expect(download.status()).toBe(401);
    expect((await call(own, 'get', ME)).data.me).toEqual(guest.player);
  });
});
