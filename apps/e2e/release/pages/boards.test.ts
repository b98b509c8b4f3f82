import { once } from 'node:events';
import { createServer } from 'node:http';
import { describeInBrowser, eventually, screenshot } from '../../src/index.js';
import { button } from '../../test/browser/table.js';
import { expectAccessible, PHONE } from '../../test/browser/visit.js';
import { call, playRanked } from './runs.js';
import {
  choose,
  clearChapter,
  expectRows,
  finish,
  getRanked,
  link,
  worldForSuite,
} from './world.js';

const NAMES = [
  'Marigold',
  '대장장이 민수',
  '灰の騎士',
  'Añoranza',
  'WWWWWWWWWWWWWWWWWWWWWWWW',
  "O'Ember",
];
const CROWD = 28;

describeInBrowser('the leaderboards', () => {
  const world = worldForSuite('2031-03-05T12:00:00Z');
  const players = new Map();
  let veteran, clear;

  /** The board as the API has it. */
  async function board(field = 'leaderboard(chapter: 1)') {
    const rows =
      'entries(first: 100) { nodes { attempts player { name } run { id result { score } } } }';
    return (await call(veteran, `{ ${field} { ${rows} } }`)).entries.nodes;
  }
  const namesOn = async (field?) => (await board(field)).map(({ player }) => player.name);

  beforeAll(async () => {
    veteran = await world.player('Old Anvil');
    clear = await clearChapter(veteran);
    world.setClock('2031-03-12T12:00:00Z');
    await Promise.all(
      Array.from({ length: CROWD }, async (_, index) => {
        const player = await world.player(NAMES[index]);
        players.set(player.name, player);
        await getRanked(player, index < 3 ? 10 : 3 + (index % 3));
      }),
    );
  }, 180_000);

  it('shows each entry with its squad, result and attempts, and opens its replay', async () => {
    const entries = await board();
    const rank = entries.findIndex(({ player }) => player.name === veteran.name) + 1;
    const page = await world.open('/leaderboards');
    const cells = page.getByRole('row', { name: /Old Anvil/ }).getByRole('cell');
    await cells.getByRole('img', { name: /Ochler/ }).waitFor();
    expect((await cells.allInnerTexts()).map((text) => text.trim())).toEqual([
      String(rank),
      '',
      'Cleared',
      clear.result.score.toLocaleString('en'),
      expect.stringMatching(/^\d+:\d\d\.\d[05]$/),
      String(entries[rank - 1].attempts),
      '',
    ]);
    expect(await cells.getByRole('link').getAttribute('href')).toBe(`/runs/${clear.id}`);
  });

  it('pages both ways and jumps to a rank, and the address keeps the place', async () => {
    const names = await namesOn();
    const page = await world.open('/leaderboards');
    await expectRows(page, names.slice(0, 25));
    await button(page, 'Next page').click();
    await expectRows(page, names.slice(25));
    await page.reload();
    await expectRows(page, names.slice(25));
    await button(page, 'Previous page').press('Enter');
    await expectRows(page, names.slice(0, 25));

    await page.getByLabel('Jump to rank').fill('5000');
    await page.keyboard.press('Enter');
    await expectRows(page, names.slice(25));
    expect(new URL(page.url()).search).toBe(`?rank=${names.length}`);
    await page.goBack();
    await expectRows(page, names.slice(0, 25));
  });

  it('shows a player their rank, their neighbours and those they follow', async () => {
    const names = await namesOn();
    const rank = names.findIndex((name, index) => index >= 11 && players.has(name)) + 1;
    const [first, me] = [names[0], names[rank - 1]];
    const page = await world.open('/leaderboards', players.get(me));
    const standing = await page.getByRole('region', { name: 'Your rank' }).innerText();
    expect(standing).toContain(`#${rank} of ${names.length}`);
    expect(standing).toContain(
      String(Math.floor((1000 * (names.length - rank + 1)) / names.length) / 10),
    );
    expect(await page.getByRole('region', { name: 'All scores' }).getByText('You').count()).toBe(1);

    await choose(page, 'Around me');
    await expectRows(page, names.slice(rank - 8, rank + 7));

    await choose(page, 'Everyone');
    await page.getByRole('rowheader').getByRole('link', { name: first }).click();
    await button(page, 'Follow').click();
    await button(page, 'Unfollow').waitFor();
    await page.goBack();
    await choose(page, 'Followed');
    await expectRows(page, [first, me]);
    await world.inspect('boards', '/leaderboards?view=around', players.get(me), 'tbody');
  });

  it('keeps a closed week readable, with its record and its badges', async () => {
    const page = await world.open('/leaderboards');
    await choose(page, 'Week');
    await page
      .getByRole('timer')
      .filter({ hasText: /^4d 1\d:/ })
      .waitFor();
    await page.getByLabel('Which period').selectOption({ label: 'Week 10, 2031' });
    await expectRows(page, ['Old Anvil']);
    await page.getByText('Closed').waitFor();
    expect(await page.getByRole('region', { name: 'Record history' }).innerText()).toContain(
      'Mar 5, 2031',
    );

    await page.getByRole('rowheader').getByRole('link').click();
    await page.getByRole('img', { name: 'I · The Mossy Undercroft: cleared' }).waitFor();
    await page
      .getByRole('region', { name: 'Runs' })
      .locator(`[href="/runs/${clear.id}"]`)
      .waitFor();
    await link(page, /Champion.*Clear time/).click();
    await expectRows(page, ['Old Anvil']);
    expect(new URL(page.url()).search).toContain('kind=clear_time&period=week&key=2031-W10');
    await world.inspect('profile', '/players/old%20anvil', undefined, 'time');
  });

  it('ranks commanders by merit, and clears by time', async () => {
    const page = await world.open('/leaderboards');
    await choose(page, 'Clear time');
    await expectRows(page, await namesOn('leaderboard(chapter: 1, kind: CLEAR_TIME)'));
    await choose(page, 'Commanders');
    await expectRows(page, (await namesOn('commanders')).slice(0, 25));
    await world.inspect('commanders', '/leaderboards?mode=commanders', veteran, 'tbody');
  });

  it('takes in a new entry as it is watched', async () => {
    const page = await world.open('/leaderboards?league=bot');
    await page.getByText('Nobody is on this board.').waitFor();
    const bot = await world.player('Tin Smith');
    await call(bot, 'mutation { declareBot { id } }');
    await getRanked(bot);
    await expectRows(page, ['Tin Smith']);
  });

  it('marks the clears in its histogram', async () => {
    const { histogram } = await call(
      veteran,
      '{ leaderboard(chapter: 1) { histogram { cleared } } }',
    );
    const page = await world.open('/leaderboards');
    const buckets = page.getByRole('region', { name: 'All scores' }).getByRole('listitem');
    const clears = (await buckets.allTextContents()).map((text) => /(\d+) cleared$/.exec(text)[1]);
    expect(clears.map(Number)).toEqual(histogram.map(({ cleared }) => cleared));
  });

  it('counts only the followed when it pages through them', async () => {
    const fan = await world.player('Fan');
    const names = (await namesOn()).slice(2);
    for (const name of names) {
      const { id } = name === veteran.name ? veteran : players.get(name);
      await call(fan, 'mutation ($id: ID!) { follow(playerId: $id) { id } }', { id });
    }
    const page = await world.open('/leaderboards?view=followed', fan);
    const pager = page.getByRole('navigation', { name: 'Pages' });
    await pager.getByText(`1–25 of ${names.length}`).waitFor();
    await button(page, 'Next page').click();
    await pager.getByText(`26–${names.length} of ${names.length}`).waitFor();
    await expectRows(page, names.slice(25));
  });

  it('brings each list back as it was left for a replay', async () => {
    const small = { viewport: { width: 1280, height: 400 } };
    const replays = 'main a[href^="/runs/"]:not([href$="/file"])';
    const grown = async (page) => {
      const count = await page.locator(replays).count();
      await button(page, 'Show older').last().click();
      await page.locator(replays).nth(count).waitFor();
    };
    const busy = await world.player('Busy');
    for (let runs = 0; runs < 11; runs++) await finish(busy, { floors: 0 });
    const lists = {
      '/runs': grown,
      '/players/Busy': grown,
      '/leaderboards?page=2': async (page) => {
        await button(page, 'Previous page').click();
        await page.getByText(/^1–25 of/).waitFor();
      },
    };
    for (const [path, change] of Object.entries(lists)) {
      const page = await world.open(path, undefined, small);
      await change(page);
      const count = await page.locator(replays).count();
      const last = page
        .locator(path.includes('page=') ? `tbody a[href^="/runs/"]` : replays)
        .last();
      await last.scrollIntoViewIfNeeded();
      const place = async () => [
        path,
        await page.locator(replays).count(),
        await page.evaluate(() => Math.round(scrollY)),
      ];
      const left = await place();
      expect(left).toEqual([path, count, expect.not.closeTo(0)]);
      await last.click();
      await button(page, 'Verify it yourself').waitFor();
      await page.goBack();
      await eventually(async () => expect(await place()).toEqual(left));
      await page.close();
    }
  }, 120_000);

  it('finds a player’s runs by the start of their name', async () => {
    const page = await world.open('/runs');
    await page.getByLabel('Player', { exact: true }).fill('old a');
    await page.keyboard.press('Enter');
    const match = page.getByRole('group', { name: 'Matching players' }).getByRole('button');
    await match.waitFor();
    await screenshot(page, 'runs-matches', false);
    await match.click();
    await page.locator(`[href="/runs/${clear.id}"]`).waitFor();
    expect(new URL(page.url()).search).toBe('?player=Old+Anvil');
    expect(await match.count()).toBe(0);
  });

  it('offers to watch a player only while they can be watched', async () => {
    const shy = await world.player('Shy');
    await playRanked(shy, { floors: 0 });
    const offered = async () =>
      (await (await fetch(`${world.url()}/players/Shy`)).text()).match(
        /(Watch live|Live channel)<\/a>/g,
      );
    expect(await offered()).toHaveLength(2);
    await call(shy, 'mutation { setWatchable(watchable: false) { id } }');
    await eventually(async () => expect(await offered()).toBeNull());
  });

  it.each(['en', 'es', 'ko'])('has the first row in view on a small phone: %s', async (locale) => {
    const phone = { ...PHONE, viewport: { width: 375, height: 667 }, locale };
    const firsts = {
      '/leaderboards': 'tbody tr',
      '/leaderboards?period=week': 'tbody tr',
      '/leaderboards?mode=commanders': 'tbody tr',
      '/runs': 'main ol > li',
    };
    const page = await world.visit(phone);
    for (const [path, first] of Object.entries(firsts)) {
      await page.goto(path);
      await screenshot(page, `first-row-${locale}-${path.replace(/\W+/g, '')}`, false);
      const { x, y, width, height } = await page.locator(first).first().boundingBox();
      const inView = y + height <= phone.viewport.height && x + width < phone.viewport.width;
      expect([path, inView]).toEqual([path, true]);
    }
  });

  it('unfolds its filters on a phone', async () => {
    const page = await world.open('/leaderboards', undefined, PHONE);
    await button(page, 'Filters I · Score · Humans · All time').click();
    await choose(page, 'Clear time');
    await expectRows(page, await namesOn('leaderboard(chapter: 1, kind: CLEAR_TIME)'));
    await screenshot(page, 'boards-filters-phone', false);
    await expectAccessible(page);
  });

  it('gives a frame that another site can embed, and that stays live', async () => {
    const page = await world.open('/leaderboards?league=bot&period=week&view=around');
    await button(page, 'Embed this board').click();
    await choose(page, 'Top 3');
    await choose(page, 'Clear');
    expect(await page.getByLabel('Address').inputValue()).toBe(
      `${world.url()}/leaderboards/embed?league=bot&period=week&rows=3&background=clear`,
    );
    await screenshot(page, 'board-frame-dialog', false);
    await expectAccessible(page);

    const frame = await page.getByLabel('HTML for a page').inputValue();
    const solid = `<iframe src="${world.url()}/leaderboards/embed" width="420" height="520"></iframe>`;
    const daily = `<iframe src="${world.url()}/daily/embed" width="320" height="240"></iframe>`;
    const html = `<link rel="icon" href="data:,"><body style="background: teal">${frame}${solid}${daily}`;
    const other = createServer((_, reply) =>
      reply.setHeader('content-type', 'text/html').end(html),
    );
    await once(other.listen(0, '127.0.0.1'), 'listening');
    try {
      await page.goto(`http://localhost:${other.address().port}`);
      const [bots, humans, day] = [0, 1, 2].map((at) => page.frameLocator('iframe').nth(at));
      await day.getByText(/^Daily · Score · Mar 12, 2031/).waitFor();
      expect(await humans.getByRole('listitem').count()).toBe(10);
      const bot = await world.player('Brass Owl');
      await call(bot, 'mutation { declareBot { id } }');
      await getRanked(bot);
      await bots.getByText('Brass Owl').waitFor();
      await screenshot(page, 'board-frames', false);
      const overflow = await humans
        .locator('html')
        .evaluate((root) => root.scrollHeight - innerHeight);
      expect(overflow).toBe(0);
    } finally {
      other.close();
    }
  });

  it('makes what it can of a wrong address', async () => {
    const page = await world.open('/leaderboards?chapter=x&kind=best&page=-1&view=followed');
    await expectRows(page, (await namesOn()).slice(0, 25));
    await page.goto('/leaderboards?period=week&key=<b>soon</b>');
    await page.getByText('This address names no board.').waitFor();
    await page.goto('/leaderboards?page=999999999');
    await page.getByText('The board does not go this far.').waitFor();
    expect((await page.request.get('/players/%3Cb%3Enobody%25')).status()).toBe(404);
    await page.goto(`/players/${encodeURIComponent(NAMES[1].normalize('NFD'))}`);
    expect(await page.getByRole('heading', { level: 1 }).innerText()).toBe(NAMES[1]);
    await world.inspect(
      'boards-empty',
      '/leaderboards?chapter=4&period=season',
      undefined,
      'section a',
    );
  });

  it('opens the Daily’s tab on the latest chapter that was played', async () => {
    world.setClock('2031-03-13T12:00:00Z');
    let player = veteran;
    // Bad luck can beat the bot before floor 3, so players come until one is ranked.
    for (let tries = 0; !(await finish(player, { mode: 'DAILY', chapter: 2 })).rewards.ranked;) {
      player = await world.player(`Climber ${++tries}`);
      await clearChapter(player);
    }
    world.setClock('2031-03-14T12:00:00Z');
    const page = await world.open('/leaderboards');
    await choose(page, 'Daily');
    await expectRows(page, [player.name]);
    await choose(page, /^I · /);
    await page.getByText('Nobody is on this board.').waitFor();
    await page.reload();
    await page.getByText('Nobody is on this board.').waitFor();
    const html = await (await page.request.get('/leaderboards?mode=daily')).text();
    expect(html).toContain(`aria-label="Watch the replay of ${player.name}"`);
  }, 120_000);
});
