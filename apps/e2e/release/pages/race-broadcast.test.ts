import { once } from 'node:events';
import { createServer } from 'node:http';
import { ReadRaceScores, RematchRace, StartRace } from '@chaosforge/client/races';
import { sumOf } from '@chaosforge/engine';
import { newSigningKey } from '@chaosforge/platform';
import type { Page } from 'playwright-core';
import { describeInBrowser, eventually, screenshot, serve } from '../../src/index.js';
import { expectText, hostRoom, panel } from '../../test/browser/rooms.js';
import { button } from '../../test/browser/table.js';
import { expectAccessible } from '../../test/browser/visit.js';
import { call, stageOf } from './runs.js';
import { DESKTOP, link, worldForSuite } from './world.js';

/** Five floors at their longest, on a busy machine. */
const RACE_MS = 400_000;
const FRAME = { width: 956, height: 532 };

const broadcast = (page: Page) => panel(page, 'Broadcast');
const tiles = (page: Page) => page.locator('li:has(> [data-arena])');
const rows = (page: Page) => page.getByRole('list', { name: 'Standings' }).first().locator('> li');

/** Has a page note each state of its heading and its standings. Gives the reader of those notes. */
async function noteStandings(page: Page) {
  await page.evaluate(() => {
    const seen = (globalThis.seen = new Set());
    new MutationObserver(() => {
      const heading = document.querySelector('h2[aria-live]')?.textContent;
      const lines = [...document.querySelectorAll('[aria-label=Standings] > li')].map((line) => [
        line.querySelector('bdi').textContent,
        Number(line.firstChild.lastChild.textContent),
      ]);
      seen.add(JSON.stringify({ heading, points: Object.fromEntries(lines) }));
    }).observe(document.body, { subtree: true, childList: true, characterData: true });
  });
  return async () =>
    (await page.evaluate(() => [...globalThis.seen])).map((note) => JSON.parse(note));
}

describeInBrowser('the broadcast of a race', () => {
  const env = { CHAOSFORGE_SIGNING_KEY: newSigningKey() };
  const world = worldForSuite(new Date().toISOString(), env);
  const players = (...names) => Promise.all(names.map((name) => world.player(name)));

  describe('through a second API process', () => {
    let second;
    beforeAll(async () => {
      second = await serve({ env: { ...env, DATABASE_URL: world.databaseUrl() } });
    });
    afterEach(() => second.stop());

    it(
      'plays every floor to the podium, tells nothing early, and goes on with the series',
      async () => {
        const racers = await players('Ann', 'Bob', 'Cy');
        const room = await hostRoom(racers, { series: 2 });
        const elsewhere = { ...DESKTOP, baseURL: second.url };
        const page = await world.open(room.path, undefined, elsewhere);
        const overlay = await world.open(`${room.path}/overlay`, undefined, elsewhere);
        await expectText(overlay.getByRole('main'), /Waiting for the start .* Ann 0 .* Cy 0/);

        await button(page, 'Share and stream').click();
        const address = page.getByRole('textbox', { name: /^Overlay/ });
        expect(await address.inputValue()).toBe(`${second.url}${room.path}/overlay`);
        await page.keyboard.press('Escape');

        await room.start();
        await room.commit(racers[0]);
        await expectText(broadcast(page), /Shopping for floor 1 ?1\/3 ready [23]:\d\d/);
        const notes = await Promise.all([page, overlay].map(noteStandings));
        for (const racer of racers.slice(1)) await room.commit(racer);
        await tiles(page).nth(2).waitFor();
        await page.locator('canvas').waitFor();
        expect(await page.locator('canvas').count()).toBe(1);

        // While the racers take their time, the floor is gone over.
        await room.playPhases(1);
        await page.getByText('As packed for floor 1').waitFor({ timeout: RACE_MS });
        await expectText(broadcast(page), /Shopping for floor 2 ?0\/3 ready/);
        await page.getByText('The closest fight of floor 1').waitFor({ timeout: RACE_MS });

        // The rest is over on the server, and the next race begun, long before it has been shown.
        const { nextRaceId, racers: seats } = await room.finish([racers[2]]);
        await call(racers[0], StartRace, { id: nextRaceId });
        await Promise.all(
          [page, overlay].map((view) =>
            view.getByText('Race 2 of 2').waitFor({ timeout: RACE_MS }),
          ),
        );

        const scores = (await call(racers[0], ReadRaceScores, { id: room.id })).racers;
        const pointsAfter = (floors: number, name: string) => {
          const { id } = seats.find(({ player }) => player.name === name);
          const fought = scores.find((racer) => racer.id === id).floors.slice(0, floors);
          return sumOf(fought, ({ points }) => points);
        };
        const tableAfter = (floors: number) =>
          Object.fromEntries(racers.map(({ name }) => [name, pointsAfter(floors, name)]));
        for (const read of notes) {
          const all = await read();
          const seen = all.slice(
            0,
            all.findIndex(({ heading }) => heading === 'Final standings') + 1,
          );
          const headings = [1, 2, 3, 4, 5].map((floor) => `Floor ${floor} / 5`);
          expect([...new Set(seen.map(({ heading }) => heading))]).toEqual([
            ...headings,
            'Final standings',
          ]);
          expect(seen.at(-1).points).toEqual(tableAfter(5));
          for (const [before, heading] of headings.entries()) {
            const tables = seen
              .filter((note) => note.heading === heading)
              .map(({ points }) => points);
            expect([tables[0], tables.at(-1)]).toEqual([
              tableAfter(before),
              tableAfter(before + 1),
            ]);
          }
        }
      },
      2 * RACE_MS,
    );
  });

  describe('that has finished', () => {
    let room, racers;
    beforeAll(async () => {
      racers = await players('Dee', 'Eli');
      room = await hostRoom(racers);
      for (let bot = 0; bot < 18; bot++) await room.addBot('standard');
      await room.start();
      await room.finish();
    }, RACE_MS);

    it('replays on a timeline, and a spectator can take over and hand back', async () => {
      const page = await world.open(room.path, undefined, { ...DESKTOP, reducedMotion: 'reduce' });
      await link(page, 'Watch the race').click();
      await button(broadcast(page), 'Play').waitFor();
      const timeline = page.getByRole('slider', { name: 'Timeline' });
      await timeline.fill('425');
      await expectText(broadcast(page), /Floor 2 \/ 5/);
      await page.locator('canvas').waitFor();
      expect([await tiles(page).count(), await page.locator('canvas').count()]).toEqual([16, 1]);
      await expectAccessible(page, '[aria-label=Broadcast]');
      await screenshot(page, 'race-broadcast', false);

      // A moment looks the same however it was come to.
      const wall = await stageOf(page);
      await rows(page).filter({ hasText: 'Eli' }).getByRole('button').click();
      await expectText(tiles(page), /Eli/);
      await tiles(page).getByRole('list', { name: 'Satchels' }).waitFor();
      expect(await stageOf(page)).not.toBe(wall);
      await page.keyboard.press('n');
      await expectText(broadcast(page), /Floor 3 \/ 5/);
      await expectText(tiles(page), /Eli/);
      await page.keyboard.press('a');
      await timeline.fill('425');
      await eventually(async () => expect((await stageOf(page)) === wall).toBe(true), 20_000);
    }, 120_000);

    it('tells the outcome nowhere on the page while that is hidden', async () => {
      const still = { ...DESKTOP, reducedMotion: 'reduce' };
      const page = await world.open(`/races/${room.id}?outcome=hidden`, undefined, still);
      await button(broadcast(page), 'Play').waitFor();
      const html = await (await fetch(page.url())).text();
      const head = [await page.title(), ...html.match(/<meta [^>]*>/g)].join();
      expect(head).not.toMatch(/Dee|Eli|Standard bot/);
      expect(await page.getByRole('main').innerText()).not.toMatch(/ wins\b|\d pts|A tie/);
      expect(await page.locator('[data-new-leader]').count()).toBe(0);

      await page.keyboard.press('h');
      await page.getByRole('list', { name: 'Podium' }).waitFor();
      expect(new URL(page.url()).search).toBe('?replay');
    }, 120_000);

    it('fits another site’s frame with no controls, and follows the room to its rematch', async () => {
      const stranger = createServer((request, response) => {
        response.setHeader('content-type', 'text/html');
        const size = `width=${FRAME.width} height=${FRAME.height}`;
        response.end(`<iframe src="${world.url()}${request.url}" ${size}></iframe>`);
      }).listen(0, '127.0.0.1');
      await once(stranger, 'listening');
      try {
        const page = await world.open(
          `http://127.0.0.1:${stranger.address().port}${room.path}/embed`,
        );
        const frame = page.frameLocator('iframe');
        await frame.locator('canvas').waitFor({ timeout: 60_000 });
        expect(await frame.locator(':is(a, button, input, select):visible').count()).toBe(0);
        const size = await frame.locator('html').evaluate(({ scrollWidth, scrollHeight }) => ({
          width: scrollWidth,
          height: scrollHeight,
        }));
        expect(size).toEqual(FRAME);

        const overlay = await world.open(`${room.path}/overlay`);
        await expectText(overlay.getByRole('main'), /^Final standings 1 /);
        const backgrounds = await overlay.evaluate(() =>
          [...document.querySelectorAll('html, body, main')].map(
            (box) => getComputedStyle(box).background,
          ),
        );
        for (const background of backgrounds)
          expect(background).toMatch(/^(rgba\(0, 0, 0, 0\) )?none/);

        await call(racers[0], RematchRace, { id: room.id });
        await expectText(frame.getByRole('main'), /Waiting for the start/);
        await expectText(overlay.getByRole('main'), /Waiting for the start/);
      } finally {
        stranger.close();
      }
    }, 120_000);
  });
});
