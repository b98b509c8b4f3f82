import * as races from '@chaosforge/client/races';
import { SetWatchable } from '@chaosforge/client/watchable';
import { describeInBrowser, eventually, screenshot } from '../../src/index.js';
import { expectText, hostRoom, panel, raceOf } from '../../test/browser/rooms.js';
import { button } from '../../test/browser/table.js';
import { expectAccessible, PHONE } from '../../test/browser/visit.js';
import { call, playRanked, stageOf } from './runs.js';
import { narration, STILL } from './stage/controls.js';
import { clearChapter, finish, getRanked, link, worldForSuite } from './world.js';

const SIZES = {
  1080: { viewport: { width: 1920, height: 1080 } },
  768: { viewport: { width: 1366, height: 768 } },
  phone: PHONE,
};
const LONG_MS = 300_000;

describeInBrowser('where spectators come', () => {
  const world = worldForSuite('2031-03-12T09:00:00Z', { CHAOSFORGE_RATE_LIMIT: 'off' });
  const players = (...names) => Promise.all(names.map((name) => world.player(name)));
  const screen = (page) => panel(page, 'Featured battle');
  const main = (page) => page.getByRole('main');

  async function listedRoom(racers) {
    const room = await hostRoom(racers);
    await call(racers[0], races.SetRaceListed, { id: room.id, listed: true });
    return room;
  }

  /** Sees a battle move at each size, with both ways in on the first screen. */
  async function inspectHome(name: string, caption: RegExp) {
    for (const [size, options] of Object.entries(SIZES)) {
      const page = await world.open('/', undefined, options);
      await page.locator('canvas').waitFor();
      const first = await stageOf(page);
      await eventually(async () => expect(await stageOf(page)).not.toBe(first), 20_000);
      await screen(page)
        .getByText(/^[1-9]\d* ?s/)
        .waitFor();
      await button(page, 'Pause the battle').click();
      await expectText(screen(page), caption);
      await screenshot(page, `home-${name}-${size}`, false);
      await screenshot(page, `home-${name}-${size}-whole`);
      await expectAccessible(page);
      const { width, height } = options.viewport;
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(width);
      for (const part of [
        link(page, 'Play now'),
        button(page, 'Race now'),
        page.locator('canvas'),
      ]) {
        const box = await part.boundingBox();
        expect(box.y + box.height).toBeLessThanOrEqual(height);
      }
      await page.close();
    }
  }

  it('an empty server plays an exhibition', () => inspectHome('empty', /^Exhibition/), LONG_MS);

  it('with reduced motion the battle waits to be started', async () => {
    const page = await world.open('/', undefined, STILL);
    await page.waitForLoadState('networkidle');
    expect(await page.locator('canvas').count()).toBe(0);
    await button(page, 'Play the battle').click();
    await page.locator('canvas').waitFor();
  });

  it('one hurried press takes a visitor into a quick race', async () => {
    const page = await world.open('/', undefined, { ...STILL, hurried: true });
    await page.waitForLoadState('networkidle');
    await button(page, 'Race now').dblclick();
    await page.waitForURL('/races/*');
    const { id, kind, racers } = await call(page, races.MyRace);
    expect([kind, racers.filter(({ policy }) => policy === null).length]).toEqual(['QUICK', 1]);
    await call(page, races.LeaveRace, { id });
  });

  it(
    'a quiet server offers its records and recent races',
    async () => {
      const racers = await players('Mira', 'Bram', '달빛기사', 'Añoranza');
      const entered = [];
      for (const racer of racers) entered.push(await call(racer, races.QuickRace));
      const race = raceOf(racers, entered[0]);
      await eventually(async () => expect((await race.read()).status).toBe('RACING'), 40_000);
      await race.finish(racers.slice(2));
      for (const racer of racers.slice(0, 2)) await clearChapter(racer);
      await getRanked(racers[2]);
      await finish(racers[0], { chapter: 2 });

      const page = await world.open('/', undefined, { javaScriptEnabled: false });
      await eventually(async () => {
        await page.reload();
        expect(await panel(page, 'Top ratings').getByRole('listitem').count()).toBe(4);
      }, 30_000);
      await expectText(screen(page), /^Record/);
      await expectText(panel(page, 'Latest records'), /I (Mira|Bram) [\d,]+/);
      await expectText(panel(page, 'Lately'), /Finished 4 racers .*Mira/);
      await page.goto('/live');
      expect(await page.locator(`a[href="/races/${race.id}?outcome=hidden"]`).count()).toBe(1);
      await expectText(
        main(page),
        /Nobody is playing .* Recent races .*Mira.* Records and recent runs/i,
      );
      await world.inspect('live-quiet', '/live', racers[0], 'input[readonly]');

      const watching = await world.open('/');
      await watching.locator('canvas').waitFor();
      await expectText(screen(watching), /^Record (Mira|Bram)/);
      const floor = screen(watching).getByText(/^Floor \d+ ·/);
      const first = await floor.innerText();
      await eventually(async () => expect(await floor.innerText()).not.toBe(first), 150_000);
    },
    LONG_MS,
  );

  it(
    'a busy server leads with a live race, and keeps quiet about the unlisted and the hidden',
    async () => {
      const [host, rival, waiter, climber, shy, secret, friend] = await players(
        ...['Hosta', 'Quillon the Unready Jr', 'Waiter', 'Climber', 'Shy', 'Secret', 'Friend'],
      );
      await call(shy, SetWatchable, { watchable: false });
      await playRanked(shy, { floors: 1 });
      const unlisted = await hostRoom([secret, friend]);
      await unlisted.start();
      await listedRoom([waiter]);
      const race = await listedRoom([host, rival]);
      await race.start();
      await race.playPhases(6);
      await playRanked(climber, { floors: 0 });

      await inspectHome('busy', /^Live (Hosta|Quillon)/);
      const page = await world.open('/', undefined, STILL);
      await expectText(
        panel(page, 'On now'),
        /Floor 4 of 5 2 racers Hosta .* Open room .* Waiter .* Climber/,
      );
      for (const path of ['/', '/live']) {
        const html = await (await page.request.get(path)).text();
        expect(html).toContain(race.id);
        expect(html).not.toMatch(RegExp(`${unlisted.id}|\\b(Secret|Shy)\\b`));
      }
      await world.inspect('live-busy', '/live', undefined, 'main ol');

      const tv = await world.open('/live/tv', undefined, { ...STILL, ...SIZES[768] });
      expect(await link(tv, 'This race’s page').getAttribute('href')).toBe(`/races/${race.id}`);
      await main(tv).getByText('Hosta').first().waitFor();
      await screenshot(tv, 'tv-race', false);
      await expectAccessible(tv);
    },
    LONG_MS,
  );

  it(
    'one address follows a player from run to run and into a race, in a frame with no controls',
    async () => {
      const [streamer, rival] = await players('Streamer', 'Rival');
      const offer = await world.open('/live', streamer, STILL);
      const address = await offer.getByLabel(/^With no controls/).inputValue();
      expect(address).toBe(`${world.url()}/players/Streamer/live/embed`);
      expect((await offer.request.get(address)).headers()['x-frame-options']).toBeUndefined();
      await offer.close();

      const bare = await world.open(address, undefined, {
        ...STILL,
        viewport: { width: 1280, height: 720 },
      });
      const page = await world.open('/players/Streamer/live', undefined, {
        ...STILL,
        ...SIZES[768],
      });
      const expectOn = (path: string) =>
        page.locator(`main a[href="${path}"]`).waitFor({ timeout: 90_000 });
      await bare.getByText('Off the air.').waitFor();
      await screenshot(bare, 'follow-off-air', false);

      const first = await playRanked(streamer, { floors: 0 });
      await expectOn(`/runs/${first.id}`);
      await narration(page).waitFor();
      await bare.getByText('Not yet verified').waitFor();
      await screenshot(bare, 'follow-bare', false);
      await screenshot(page, 'follow-run', false);
      await expectAccessible(page);
      expect(await bare.getByRole('slider').or(bare.getByRole('navigation')).count()).toBe(0);

      await first.end();
      await page.getByText('Verified', { exact: true }).waitFor();
      const second = await playRanked(streamer, { floors: 0 });
      await expectOn(`/runs/${second.id}`);

      const race = await listedRoom([streamer, rival]);
      await race.start();
      await expectOn(`/races/${race.id}`);
      await bare.getByText('Rival').first().waitFor({ timeout: 60_000 });
      await screenshot(bare, 'follow-bare-race', false);
      expect(await bare.getByRole('button').count()).toBe(0);

      await call(streamer, SetWatchable, { watchable: false });
      for (const one of [page, bare]) await one.getByText('has chosen not to be watched').waitFor();
    },
    LONG_MS,
  );
});
