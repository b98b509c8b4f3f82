import { describeOnPostgres } from '@chaosforge/embedded-db/testing';
import { newSigningKey } from '@chaosforge/platform';
import type { Page } from 'playwright-core';
import { describeInBrowser, eventually, screenshot, serve } from '../../src/index.js';
import { marginMeter } from './puzzles.js';
import {
  blessings,
  hostFromPage,
  raceClocks,
  raceSaveOf,
  raceStateOf,
  skipBattle,
} from './racers.js';
import { button, buyByDrag, offer, option, purchaseIn, showing } from './table.js';
import { expectAccessible, PHONE, siteForSuite } from './visit.js';

const RACE_MS = 400_000;
const BATTLE_MS = 120_000;

const onAll = (pages: Page[], act: (page: Page) => Promise<unknown>) => Promise.all(pages.map(act));
const fight = async (page: Page) => (await showing(page)) && button(page, 'Fight').click();
const bless = (page: Page) => blessings(page).first().click();
const awaited = (page: Page) =>
  page.getByRole('list', { name: 'Waiting for' }).getByRole('listitem');

describeInBrowser('a race', () => {
  describeOnPostgres('through two API processes', () => {
    const env = { CHAOSFORGE_SIGNING_KEY: newSigningKey() };
    const site = siteForSuite({ env });
    const clocks = raceClocks(site.databaseUrl);
    let second;
    beforeAll(async () => {
      await clocks.stretchBlessings();
      second = await serve({ env: { ...env, DATABASE_URL: site.databaseUrl() } });
    });
    afterEach(() => second.stop());

    it(
      'takes three people and a house bot to the podium, with a reload and a silence',
      async () => {
        const ann = await site.visit();
        const bob = await site.visit({ ...PHONE, baseURL: second.url });
        const cy = await site.visit({ baseURL: second.url });
        const everybody = [ann, bob, cy];
        const room = await hostFromPage(ann);
        for (const page of [bob, cy]) {
          await page.goto(room);
          await button(page, 'Join the race').click();
          await button(page, 'Leave').waitFor();
        }
        await button(ann, 'Start the race').click();
        await onAll(everybody, (page) => showing(page));

        // Floor 1. Ann rerolls, buys and reloads, and Bob buys by touch.
        await button(ann, /^Reroll/).click();
        await eventually(async () => expect((await raceSaveOf(ann)).keys).toHaveLength(2));
        const anns = await raceStateOf(ann);
        const purchase = purchaseIn(anns);
        // The draws are secret, and a shop may hold nothing that fits.
        if (purchase) await buyByDrag(ann, anns, purchase);
        await button(ann, /^(Front|Back)$/)
          .first()
          .click();
        const { moves } = await raceSaveOf(ann);
        await ann.reload();
        await showing(ann);
        expect(await button(ann, 'Undo').getAttribute('aria-disabled')).toBe('false');
        expect(await ann.getByText(/score|worth/i).count()).toBe(0);
        expect(await marginMeter(ann).count()).toBe(0);
        await expectAccessible(ann);
        await screenshot(ann, 'race-shop');

        await offer(bob, 0).tap();
        await option(bob, /^Lock/).tap();
        await bob.evaluate(() => scrollTo(0, document.body.scrollHeight));
        expect((await bob.getByRole('timer').boundingBox()).y).toBeGreaterThanOrEqual(0);
        await button(bob, 'Fight').tap();
        await cy.keyboard.press('f');
        await eventually(async () => expect(await awaited(bob).count()).toBe(1));
        await ann.getByText('3/4 ready').waitFor();
        await fight(ann);

        // Every fight has its bar, and no points show until they have all finished.
        const lanes = ann.getByRole('region', { name: 'Who wins fastest?' }).getByRole('listitem');
        await lanes.nth(3).waitFor();
        const inBattle = ann.locator('body:has([data-showing=battle])');
        expect(await inBattle.innerText()).not.toMatch(/\d (pts?|points?)\b/);
        await onAll([bob, cy], skipBattle);
        await ann.locator('[data-showing=blessing]').waitFor({ timeout: BATTLE_MS });
        const order = ann.getByRole('region', { name: 'Order of floor 1' }).getByRole('listitem');
        await order.nth(3).waitFor();
        await order.filter({ hasText: 'Standard bot' }).click();
        await ann.getByRole('dialog').getByText('As they fought on floor 1.').waitFor();
        await ann.keyboard.press('Escape');
        await onAll(everybody, bless);

        // Floor 2. Cy is gone: the clock must end once, and then nobody waits for him.
        await showing(cy);
        await cy.goto('about:blank');
        await onAll([ann, bob], fight);
        await ann.getByText('3/4 ready').waitFor();
        await clocks.runOut(ann);
        await onAll([ann, bob], skipBattle);
        await onAll([ann, bob], bless);
        await showing(ann);

        await cy.goto(room);
        await cy.getByText('The server did not hear from you in time').waitFor();
        await eventually(async () =>
          expect(await ann.getByRole('img', { name: 'Away' }).count()).toBe(0),
        );
        for (const floor of [3, 4, 5]) {
          await onAll(everybody, fight);
          if (floor === 5) break;
          await onAll(everybody, skipBattle);
          await onAll(everybody, bless);
        }

        // The race is over on the server, and its last battle has still to be shown.
        await onAll(everybody, async (page) => {
          await showing(page, ['battle']);
          await skipBattle(page);
          await button(page, 'See the podium').click();
          await page.getByRole('list', { name: 'Podium' }).waitFor();
        });
        const podiums = await onAll(everybody, (page) =>
          page.getByRole('list', { name: 'Podium' }).locator('bdi').allTextContents(),
        );
        expect(podiums[0].length).toBeGreaterThanOrEqual(3);
        expect(podiums).toEqual(Array(3).fill(podiums[0]));

        const saves = await onAll(everybody, raceSaveOf);
        expect(saves[0].actions.slice(1, moves.flat().length + 1)).toEqual(moves.flat());
        for (const { ticket, actions } of saves) {
          await eventually(async () => {
            const query = 'query ($id: ID!) { run(id: $id) { status actions } }';
            const { run } = await site.graphql(query, { id: ticket.runId });
            expect(run).toEqual({ status: 'VERIFIED', actions });
          });
        }
      },
      RACE_MS,
    );
  });
});
