import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { text as textOf } from 'node:stream/consumers';
import * as races from '@chaosforge/client/races';
import { freePort } from '@chaosforge/embedded-db';
import { chaosforge, describeInBrowser, eventually, Program, ROOT } from '../../src/index.js';
import { expectText, hostRoom, raceOf } from '../../test/browser/rooms.js';
import { query } from './hub-steps.js';
import { call } from './runs.js';
import { DESKTOP, getRanked, worldForSuite } from './world.js';

const WIDE = 'W'.repeat(24);
const ROOMS = [
  [WIDE, '대장장이 민수', '灰の騎士'],
  ['铁匠张龙', 'محمد', 'Дмитрий Александрович Ёж'],
  ['約翰·史密斯', 'Nguyễn Thị Ánh', '灰の騎士'.repeat(6)],
];
/** What a page asks for that is the reader's own, or a later reading of something that moves. */
const AFTERWARDS =
  /^(ReadSession|ReadMyRole|ReadClock|ReadOwn|ListOwn|ReadFollowed|MyRace|CountView|LiveRuns)/;

const nameOf = (body) => /^\w+ (\w+)/.exec(JSON.parse(body).query)[1];
const tagIn = (html, name) =>
  new RegExp(`<meta property="og:${name}" content="([^"]+)"`)
    .exec(html.split('</head>')[0])[1]
    .replaceAll('&amp;', '&');

describeInBrowser('what a page arrives with', () => {
  const world = worldForSuite('2031-03-12T23:00:00Z');
  let mira, run, quick, pages;
  const rooms = [];

  /** A second site. Its server reaches the API through a relay that notes each request, or hangs. */
  const relay = { asked: [], hangs: false };
  const server = createServer(async (request, reply) => {
    const body = await textOf(request);
    relay.asked.push({ name: nameOf(body), headers: request.headers });
    if (relay.hangs) return;
    const headers = { 'content-type': 'application/json' };
    const answer = await fetch(`${world.url()}/graphql`, { method: 'POST', headers, body });
    reply.writeHead(answer.status, headers).end(await answer.text());
  });
  let site, siteUrl;
  const htmlOf = async (path, headers = {}) => (await fetch(siteUrl + path, { headers })).text();

  beforeAll(async () => {
    mira = await world.player('Mira');
    run = await getRanked(mira);
    quick = raceOf([mira], await call(mira, races.QuickRace));
    await query(world, 'UPDATE races SET deadline = phase_started_at WHERE id = $1', [quick.id]);
    await eventually(async () => expect((await quick.read()).status).toBe('RACING'), 30_000);
    await quick.finish([mira]);
    for (const names of ROOMS) {
      const racers = await Promise.all(names.map((name) => world.player(name)));
      const room = await hostRoom(racers);
      await room.start();
      await room.finish(racers.slice(1));
      rooms.push(room);
    }
    await eventually(
      async () => expect((await call(mira, '{ me { rating { value } } }')).rating).not.toBeNull(),
      30_000,
    );
    const score = run.result.score.toLocaleString('en');
    pages = {
      '/leaderboards': RegExp(`1 Mira .*${score} .* Record history Mira`),
      '/leaderboards?period=week&page=1': /Week 11, 2031 .* Ends in 4d .* 1 Mira/,
      '/leaderboards?mode=ratings': /1 Mira 1 race, provisional/,
      '/leaderboards?mode=commanders': /Mira Level \d/,
      '/leaderboards/embed': RegExp(`1 Mira .*${score}`),
      '/daily': /March 12, 2031 .* 00:\d\d:\d\d ?left.* Nobody is on this board.* Floor 1/,
      '/daily/embed': /Daily · Score · Mar 12, 2031/,
      '/players/Mira': /Mira .* #1 of 1 .* Quick race I .* Arena I .* Race rating [\d,]+ #1/,
      '/runs?player=Mira&mode=ARENA': RegExp(`${score} .* Mira Arena I .* Picked`),
      '/race': /No room is listed/,
      [`/runs/${run.id}`]: RegExp(`^Mira Arena · Chapter I .* Score ${score}`),
      [`/races/${rooms[0].id}`]: /(wins|first place) .* 대장장이 민수/,
    };

    await once(server.listen(0, '127.0.0.1'), 'listening');
    const port = String(await freePort());
    siteUrl = `http://127.0.0.1:${port}`;
    const start = ['start', 'apps/web', '--hostname', '127.0.0.1', '--port', port];
    site = new Program('node_modules/next/dist/bin/next', start, {
      CHAOSFORGE_API_URL: `http://127.0.0.1:${server.address().port}`,
      NODE_OPTIONS: `--import ${new URL('own-host-only.js', import.meta.url)}`,
    });
    await site.prints(/Ready/);
  }, 400_000);

  afterAll(async () => {
    server.closeAllConnections();
    server.close();
    await site.stop();
  });

  afterEach(() => Object.assign(relay, { asked: [], hangs: false }));

  it('is its data, even with no script', async () => {
    const page = await world.visit({ ...DESKTOP, javaScriptEnabled: false });
    for (const [path, shows] of Object.entries(pages)) {
      await page.goto(path);
      const text = (await page.getByRole('main').innerText()).replace(/\s+/g, ' ');
      expect({ path, text }).toEqual({ path, text: expect.stringMatching(shows) });
      // A replay is played in the browser.
      if (!path.startsWith('/runs/'))
        expect({ path, text }).not.toMatchObject({ text: expect.stringContaining('Loading…') });
    }
  });

  it.each([
    ['a visitor', 'Pacific/Kiritimati', 'ko'],
    ['a player', 'America/Los_Angeles', 'es'],
  ])(
    'is not read again, and comes to life with no error, for %s in %s',
    async (who, timezoneId, locale) => {
      const storageState = who === 'a player' ? await mira.request.storageState() : undefined;
      const page = await world.visit({ timezoneId, locale, storageState, reducedMotion: 'reduce' });
      const asked = [];
      page.on(
        'request',
        (request) => request.url().endsWith('/graphql') && asked.push(nameOf(request.postData())),
      );
      for (const path of Object.keys(pages)) {
        await page.goto(path);
        await eventually(() => expect(asked).toContain('ReadSession'), 20_000);
        await page.waitForLoadState('networkidle');
        const again = asked.splice(0).filter((name) => !AFTERWARDS.test(name));
        expect([path, again]).toEqual([path, []]);
      }
    },
    240_000,
  );

  it('has times in UTC, until the browser puts them in its own zone', async () => {
    expect(await htmlOf('/players/Mira')).toMatch(/Mar 12, 2031, 11:\d\d\sPM UTC/);
    const page = await world.open('/players/Mira', undefined, { timezoneId: 'Asia/Seoul' });
    await expectText(page.getByRole('region', { name: 'Runs' }), /Mar 13, 2031, 8:\d\d AM (?!UTC)/);
  });

  it('has no outcome if its address hides that', async () => {
    const page = await world.visit({ javaScriptEnabled: false });
    for (const path of [`/runs/${run.id}`, `/races/${rooms[0].id}`]) {
      const html = await (await page.goto(`${path}?outcome=hidden`)).text();
      expect(await page.getByRole('main').innerText()).not.toMatch(/Score|wins|first place|pts/);
      expect(tagIn(html, 'description')).not.toContain(WIDE);
      expect(tagIn(html, 'image')).not.toContain('/cards/race');
    }
  });

  it('is read with no cookie, and on the reader’s own allowance', async () => {
    const headers = { cookie: 'a=1', 'x-forwarded-for': '203.0.113.7' };
    for (const path of ['/leaderboards', '/daily', '/players/Mira', '/runs', '/race'])
      await htmlOf(path, headers);
    expect(relay.asked.map(({ name }) => name)).toEqual(
      expect.arrayContaining(['ReadLeaderboard', 'ReadProfile']),
    );
    for (const { headers: passed } of relay.asked) {
      expect(passed.cookie).toBeUndefined();
      expect(passed['x-forwarded-for']).toBe('203.0.113.7');
    }
  });

  it('is nothing if the API does not answer in time, and the browser then loads it', async () => {
    world.excuseNetwork();
    relay.hangs = true;
    const page = await world.visit({ baseURL: siteUrl, reducedMotion: 'reduce' });
    await page.route(/\/(graphql$|api\/)/, async (route) => {
      const url = route.request().url().replace(siteUrl, world.url());
      const [method, body] = [route.request().method(), route.request().postData()];
      const answer = await fetch(url, {
        method,
        body,
        headers: { 'content-type': 'application/json' },
      });
      await route.fulfill({ status: answer.status, body: Buffer.from(await answer.arrayBuffer()) });
    });
    for (const [path, shows] of Object.entries(pages)) {
      if (path.includes('?')) continue;
      expect((await page.goto(path)).status()).toBe(200);
      await expectText(page.getByRole('main'), shows);
    }
    expect((await fetch(`${siteUrl}/cards/player?id=Mira`)).status).toBe(503);
  }, 240_000);

  it('is a title and a card, drawn with nothing from another host', async () => {
    const paths = [
      ...'/ /play /race /daily /leaderboards /live /live/tv /runs /codex /credits /hub'.split(' '),
      ...['Mira', ...ROOMS.flat()].map((name) => `/players/${encodeURIComponent(name)}`),
      ...[quick, ...rooms].map(({ id }) => `/races/${id}`),
      `/runs/${run.id}`,
    ];
    const pictures = new Set();
    for (const [index, path] of paths.entries()) {
      const html = await htmlOf(path);
      expect(html.split('</head>')[0]).toMatch(/<title>[^<]*Chaosforge[^<]*<\/title>/);
      const card = await fetch(tagIn(html, 'image'));
      const { status, headers } = card;
      expect([path, status, headers.get('cache-control')]).toEqual([
        path,
        200,
        'public, max-age=60',
      ]);
      const png = Buffer.from(await card.arrayBuffer());
      expect([png.readUInt32BE(16), png.readUInt32BE(20)]).toEqual([1200, 630]);
      writeFileSync(join(ROOT, 'screenshots', `chat-card-${index}.png`), png);
      pictures.add(png.toString('base64'));
    }
    expect(pictures.size).toBe(paths.length);
    expect(site.output).not.toContain('another host');

    const { rating } = await call(mira, '{ me { rating { value } } }');
    expect(tagIn(await htmlOf('/players/Mira'), 'description')).toContain(
      rating.value.toLocaleString('en'),
    );
    const podium = tagIn(await htmlOf(`/races/${rooms[1].id}`), 'description');
    for (const name of ROOMS[1]) expect(podium).toContain(name);
  }, 240_000);

  it.each([
    'page',
    'page?id=Anything',
    'page?id=boards',
    'page?id=boards.top',
    'page?id=constructor',
    'constructor?id=1',
    'run?id=x',
    `race?id=${crypto.randomUUID()}`,
    'player?id=%00',
  ])('is no card at /cards/%s', async (path) => {
    expect((await fetch(`${world.url()}/cards/${path}`)).status).toBe(404);
  });

  it('is a manifest with icons, and rules for robots that let chat apps in', async () => {
    const href = /rel="manifest" href="([^"]+)"/.exec(await htmlOf('/'))[1];
    const { icons } = await (await fetch(siteUrl + href)).json();
    expect(icons.map(({ sizes }) => sizes)).toEqual(['192x192', '512x512', '512x512']);
    for (const { src, type } of icons)
      expect((await fetch(siteUrl + src)).headers.get('content-type')).toBe(type);
    const robots = await htmlOf('/robots.txt');
    expect(robots).toContain('Disallow: /graphql');
    expect(robots).not.toMatch(/Disallow: \/(cards|races|runs|players|$)/m);
  });

  it('is soon without a player who has been banned', async () => {
    const paths = [
      '/leaderboards',
      '/leaderboards/embed',
      '/leaderboards?mode=ratings',
      '/runs?mode=ARENA',
    ];
    const naming = async () => {
      const all = await Promise.all(paths.map((path) => htmlOf(path)));
      return paths.filter((_, at) => all[at].includes('Mira'));
    };
    expect(await naming()).toEqual(paths);
    const env = { DATABASE_URL: world.databaseUrl() };
    expect((await chaosforge(['admin', 'ban', 'Mira', '--reason', 'A test'], env)).status).toBe(0);
    await eventually(async () => {
      expect(await naming()).toEqual([]);
      for (const path of ['/players/Mira', '/cards/player?id=Mira'])
        expect((await fetch(siteUrl + path)).status).toBe(404);
    });
  });
});
