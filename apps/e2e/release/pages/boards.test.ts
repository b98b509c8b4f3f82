import { describeInBrowser } from '../../src/index.js';
import { button } from '../../test/browser/table.js';
import { call } from './runs.js';
import { choose, clearChapter, expectRows, getRanked, link, worldForSuite } from './world.js';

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
});
