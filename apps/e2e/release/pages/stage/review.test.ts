import { playPractice } from '@chaosforge/bots';
import { grantSeals } from '@chaosforge/domain/players';
import { describeOnPostgres } from '@chaosforge/embedded-db/testing';
import { drawKeys } from '@chaosforge/replay';
import { reviewRun } from '@chaosforge/review';
import type { Page } from 'playwright-core';
import { describeInBrowser, eventually, screenshot } from '../../../src/index.js';
import { expectText, hostRoom, panel } from '../../../test/browser/rooms.js';
import { stateOf } from '../../../test/browser/saves.js';
import { button, showing } from '../../../test/browser/table.js';
import { PHONE, expectAccessible } from '../../../test/browser/visit.js';
import { call, dropFile, playRanked, watchFile } from '../runs.js';
import { finish, worldForSuite } from '../world.js';
import { STILL, closeDialog, narration, press } from './controls.js';
import { aRecord, withoutRecords } from './records.js';

const LOOKS = {
  1920: { viewport: { width: 1920, height: 1080 } },
  1366: { viewport: { width: 1366, height: 768 } },
  phone: PHONE,
  'phone-es': { ...PHONE, locale: 'es' },
};

const reviewOf = (replay) => reviewRun({ ...replay, keys: drawKeys(replay, replay.actions) });

/** A run that is lost late and can be rescued, with an earlier mistake, and its review by Node. */
function aLostRun() {
  for (let seed = 0; seed < 200; seed++) {
    const replay = playPractice({ chapter: 1, policy: 'standard', seed: String(seed) });
    if (replay.result.cleared || replay.result.floorReached < 6) continue;
    const review = reviewOf(replay);
    const mistake = review.mistakes.find(({ won }) => won);
    if (mistake && review.defeat?.rescue && review.defeat.margin < 100)
      return { replay, review, mistake };
  }
  throw new Error('No run ends that way.');
}

const columns = (within) =>
  within.getByRole('list', { name: /Margin by floor/ }).getByRole('button');
const marks = (page: Page) => page.getByRole('button', { name: /^Floor \d+: a better packing/ });
const margin = (page: Page) => page.locator('[data-margin]');
const link = (within, name: string) => within.getByRole('link', { name, exact: true });
const expectCount = (found, count: number) =>
  eventually(async () => expect(await found.count()).toBe(count), 30_000);

/** Notes the kind of each job that is sent to a thread. While `jobs.held`, they wait for `release`. */
function tapJobs(page: Page, held = false) {
  return page.addInitScript((held) => {
    const send = Worker.prototype.postMessage;
    const waiting = [];
    window.jobs = { held, kinds: [], waiting, release: () => waiting.shift()() };
    Worker.prototype.postMessage = function (job) {
      window.jobs.kinds.push(job.kind);
      if (window.jobs.broken) throw new Error('No thread.');
      if (window.jobs.held) waiting.push(() => send.call(this, job));
      else send.call(this, job);
    };
  }, held);
}
const jobsOf = (page: Page) => page.evaluate(() => window.jobs.kinds);

describeInBrowser('the review in the theatre', () => {
  describeOnPostgres('on a server', () => {
    const world = worldForSuite('2026-11-13T12:00:00Z');
    const { replay: lost, review, mistake } = aLostRun();
    const fought = review.floors.length;

    async function visit(look = LOOKS[1366], player?) {
      const storageState = await player?.request.storageState();
      const page = await world.visit({ ...look, ...STILL, storageState });
      await tapJobs(page);
      return page;
    }

    it('fills in floor by floor in a thread, while the page plays on, with the figures of Node', async () => {
      const page = await world.visit(STILL);
      await tapJobs(page, true);
      await watchFile(page, lost);
      const release = async () => {
        await page.waitForFunction(() => window.jobs.waiting.length > 0);
        await page.evaluate(() => window.jobs.release());
      };
      await page.getByText(`Reviewing floor 1 of ${fought}`).waitFor();
      await press(page, 'n');
      await page.getByRole('heading', { name: 'Floor 2 / 10' }).waitFor();
      // One of these four is the rescue.
      for (let job = 0; job < 4; job++) await release();
      await page.getByText(`Reviewing floor 4 of ${fought}`).waitFor();
      expect(await columns(page).count()).toBe(3);
      await screenshot(page, 'review-working');

      await page.evaluate(() => (window.jobs.held = false));
      await release();
      await page.getByRole('progressbar').waitFor({ state: 'detached' });
      expect(await columns(page).locator('.visually-hidden').allTextContents()).toEqual(
        review.floors.map(
          ({ floor, margin, bestMargin, bossMargin }) =>
            `Floor ${floor}: Margin ${margin}% · Best with the same things ${bestMargin}% · Against the next boss ${bossMargin}%`,
        ),
      );
      await columns(page).nth(2).click();
      await expectText(margin(page), new RegExp(`^Margin ${review.floors[2].margin}% `));
    });

    it('says that the thread has failed, and tries again', async () => {
      const page = await visit();
      await page.goto('/runs/file');
      await page.evaluate(() => (window.jobs.broken = true));
      await button(page, 'Open a file').waitFor();
      await dropFile(page, JSON.stringify(lost));
      await page.getByText('This browser could not finish the review.').waitFor();
      await page.evaluate(() => (window.jobs.broken = false));
      await button(page, 'Try again').click();
      await expectCount(columns(page), fought);
      await button(page, 'Show me').waitFor();
    });

    it('marks the timeline, shows both packings, and leads to that fight', async () => {
      const page = await visit();
      await watchFile(page, lost);
      await expectCount(columns(page), fought);
      const marked = new Set([...review.mistakes.map(({ floor }) => floor), fought]);
      await expectCount(marks(page), marked.size);
      await page.getByRole('button', { name: `Floor ${mistake.floor}: a better` }).press('Enter');

      const dialog = page.getByRole('dialog');
      const [played, better] = ['As played', 'Better'].map((name) => panel(dialog, name));
      await expectText(played, new RegExp(` ${mistake.margin}% `));
      await expectText(better, new RegExp(` ${mistake.bestMargin}% `));
      const squadIn = (side) =>
        side.getByRole('group').evaluateAll((all) => all.map((one) => one.innerHTML));
      expect(await squadIn(better)).not.toEqual(await squadIn(played));
      expect(await dialog.getByRole('listitem').count()).toBe(mistake.moves.length);

      await link(dialog, 'Try that fight').click();
      await showing(page);
      const { floor, ticket } = await stateOf(page);
      expect([floor, ticket.mode]).toEqual([mistake.floor, 'PRACTICE']);
    });

    it('gives a lost run its rescue and that fight, and every run its tower to beat', async () => {
      const page = await visit();
      await watchFile(page, lost);
      await button(page, /^Review/).click();
      const { margin, rescue } = review.defeat;
      const wins = Math.floor(rescue.winRate * 10);
      await expectText(
        panel(page, 'Review'),
        new RegExp(
          `Lost on floor ${fought} ${100 - margin}% short\\. With .+ you win ${wins} times`,
        ),
      );
      await link(page, 'Try that fight').click();
      await showing(page);
      expect((await stateOf(page)).floor).toBe(fought);

      const { id } = await finish(await world.player('Pacer'), { floors: 2 });
      const ticket = await call(page, 'query ($id: ID!) { run(id: $id) { ticket } }', { id });
      const other = await visit();
      await other.goto(`/runs/${id}`);
      await link(other, 'Beat this run').click();
      await showing(other);
      expect(await stateOf(other)).toMatchObject({
        floor: 1,
        ticket: { mode: 'PRACTICE', commitment: ticket.ticket.commitment },
      });
    });

    it('tells nothing of what is to come while the outcome is hidden', async () => {
      const page = await visit();
      await watchFile(page, lost);
      await button(page, 'Show me').waitFor();
      await press(page, 'h');
      await expectCount(columns(page), 0);
      await press(page, 'n', 'n');
      await expectCount(columns(page), 2);
      expect(await panel(page, 'Review').innerText()).not.toMatch(/Lost on|Floor [3-9]/);
      await press(page, 'End');
      await button(page, 'Show me').waitFor();
    });

    it('is not given for a file that does not hold', async () => {
      const page = await visit();
      await watchFile(page, { ...lost, actions: lost.actions.slice(0, -1) });
      await page.getByText('Its log stops before the run has ended.').waitFor();
      await press(page, 'End');
      expect(await panel(page, 'Review').or(link(page, 'Beat this run')).count()).toBe(0);
      expect(await jobsOf(page)).toEqual([]);
    });

    async function expectNoAdvice(page: Page) {
      const offers = page
        .getByRole('button', { name: /better packing|Show me|Take over|Compare/ })
        .or(page.getByRole('link', { name: /Beat this run|Try that fight|Download/ }));
      expect(await offers.count()).toBe(0);
      expect(await panel(page, 'Review').textContent()).not.toMatch(/Best with|next boss/);
      expect((await jobsOf(page)).filter((kind) => kind !== 'margins')).toEqual([]);
    }

    it('gives a live run’s own player the margin of a committed fight alone, at their own moment', async () => {
      const player = await world.player('Streamer');
      const run = await playRanked(player, { floors: 0 });
      const page = await visit(LOOKS[1366], player);
      await page.goto(`/runs/${run.id}`);
      await run.advance([{ type: 'reroll' }]);
      await narration(page).getByText('Rerolls the shop').waitFor();
      await page.getByText('A floor gets its margin once its fight begins.').waitFor();
      expect(await jobsOf(page)).toEqual([]);

      // With the outcome shown, the list of actions tells when the fight has arrived.
      await press(page, 'k', 'h');
      await run.advance([{ type: 'fight' }]);
      await panel(page, 'Actions')
        .getByRole('button', { name: /Battle/ })
        .waitFor();
      expect([await jobsOf(page), await margin(page).count()]).toEqual([[], 0]);
      await press(page, 'ArrowRight');
      await expectText(margin(page), /^Margin \d+% /);
      expect(await columns(page).count()).toBe(1);
      await expectNoAdvice(page);
      await screenshot(page, 'review-live');

      await run.abandon();
      await eventually(async () => {
        await press(page, 'End');
        expect(await panel(page, 'Review').textContent()).toContain('Best with the same things');
      }, 30_000);
    });

    it('waits for a race’s phase to close, and compares its racers once it has ended', async () => {
      const [ann, bob] = [await world.player('Ann'), await world.player('Bob')];
      const room = await hostRoom([ann, bob]);
      await room.addBot('expert');
      await room.start();
      const [annId, bobId] = (await room.read()).racers.map(({ id }) => id);
      const page = await visit(LOOKS[1366], ann);
      await room.commit(ann);
      await page.goto(`/runs/${annId}`);
      await page.getByText('A floor gets its margin once its fight begins.').waitFor();
      await press(page, 'End');
      expect(await jobsOf(page)).toEqual([]);
      await room.commit(bob);
      await eventually(async () => {
        await press(page, 'End');
        expect(await columns(page).count()).toBe(1);
      }, 30_000);
      await expectNoAdvice(page);

      await room.finish();
      await eventually(async () => {
        for (const id of [annId, bobId])
          expect((await ann.request.get(`/api/runs/${id}/replay`)).status()).toBe(200);
      }, 30_000);
      await page.goto(`/runs/${annId}?compare=${bobId}`);
      const dialog = page.getByRole('dialog');
      await expectCount(columns(dialog), 10);
      await dialog.getByRole('list', { name: 'Bob: Margin by floor' }).waitFor();
      await button(dialog, /^Expert bot/).click();
      await dialog.getByRole('list', { name: /^Expert bot \d+: Margin by floor/ }).waitFor();
      await expectCount(columns(dialog), 10);
      await screenshot(page, 'review-racers', false);
      await expectAccessible(page);
    }, 180_000);

    it('compares the racers of a record file', async () => {
      const page = await visit(PHONE);
      const record = aRecord();
      await withoutRecords(world, page);
      await page.goto('/runs/file');
      await button(page, 'Open a file').waitFor();
      await dropFile(page, JSON.stringify(record), 'race.json');
      await button(page, /Ann/).click();
      await button(page, 'Compare').click();
      const dialog = page.getByRole('dialog');
      await button(dialog, 'Bob').click();
      await expectCount(columns(dialog), 10);
      const bobs = record.racers.find(({ replay }) => record.names[replay.ticket.runId] === 'Bob');
      expect(await columns(dialog).nth(5).textContent()).toContain(
        `Margin ${reviewOf(bobs.replay).floors[0].margin}%`,
      );
      await screenshot(page, 'review-racers-phone', false);
    });

    it('is held back from a player whose own Daily is open on that tower', async () => {
      const [done, climbing] = [await world.player('Done'), await world.player('Climbing')];
      for (const { id } of [done, climbing]) await grantSeals(world.databaseUrl(), id, [1]);
      const { chapter } = await call(done, '{ daily { chapter } }');
      const { id } = await finish(done, { mode: 'DAILY', chapter, floors: 1 });
      const own = await playRanked(climbing, { mode: 'DAILY', chapter, floors: 0 });
      const page = await visit(LOOKS[1366], climbing);
      await page.goto(`/runs/${id}?compare=${id}`);
      await expectCount(page.getByText('No review while your own Daily'), 3);
      await closeDialog(page);
      await press(page, 'End');
      expect(await jobsOf(page)).toEqual([]);

      await own.end();
      await page.reload();
      await columns(page).first().waitFor();
    });

    it.each(Object.keys(LOOKS))('fits the window and satisfies axe: %s', async (look) => {
      const page = await visit(LOOKS[look]);
      await watchFile(page, lost);
      const chart = page.locator('#review ol').getByRole('button');
      await expectCount(chart, fought);
      await chart.nth(mistake.floor - 1).click();
      await page.evaluate(() => scrollTo(0, 0));
      await screenshot(page, `review-${look}`, false);
      await page.locator('#review').evaluate((review) => review.scrollIntoView());
      await screenshot(page, `review-panel-${look}`, false);
      await expectAccessible(page);
      const width = await page.evaluate(() => document.documentElement.scrollWidth);
      expect(width).toBe(LOOKS[look].viewport.width);
      await page.locator('#review [role=group]').getByRole('button').last().click();
      await page.getByRole('dialog').waitFor();
      await screenshot(page, `review-advice-${look}`, false);
      await expectAccessible(page);
    });
  });
});
