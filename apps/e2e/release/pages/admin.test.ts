import { readFileSync } from 'node:fs';
import type { Page } from 'playwright-core';
import { chaosforge, describeInBrowser, scratchFolder, screenshot } from '../../src/index.js';
import { expectAccessible, PHONE, siteForSuite } from '../../test/browser/visit.js';
import { download } from '../../test/ranked-flow.js';
import { choose, getRanked } from './world.js';
import { aPlayer, call } from './runs.js';

const NOTE = '<img src=x onerror=alert(1)> far too quick';
const LATER = '2099-01-10';

describeInBrowser('moderation', () => {
  const data = scratchFolder();
  const site = siteForSuite({ data, env: { CHAOSFORGE_SWEEP_MS: '200' } });
  let storageState, cheatId, runId;

  beforeAll(async () => {
    const [admin, cheat] = await Promise.all([aPlayer(site, 'Ada'), aPlayer(site, 'Quickhands')]);
    const grant = ['admin', 'grant', 'Ada', 'admin', '--reason', 'First', '--data', data];
    const granting = chaosforge(grant, { DATABASE_URL: site.databaseUrl() });
    runId = (await getRanked(cheat)).id;
    cheatId = (await call(cheat, '{ me { id } }')).id;
    storageState = await admin.context().storageState();
    expect((await granting).status).toBe(0);
  });

  async function open(path: string, options = {}) {
    const page = await site.visit({ storageState, reducedMotion: 'reduce', ...options });
    await page.goto(path);
    return page;
  }

  const button = (within, name) => within.getByRole('button', { name, exact: true });
  const row = (page: Page, hasText) => page.getByRole('listitem').filter({ hasText });

  /** Presses an act's button, fills its dialog in, and sends it. */
  async function perform(page: Page, within, verb: string, fields = {}) {
    await button(within, verb).first().click();
    const dialog = page.getByRole('dialog');
    for (const [label, value] of Object.entries({ ...fields, Reason: 'Looked into it' })) {
      await dialog.getByLabel(label, { exact: true }).fill(value);
    }
    await page.keyboard.press('Enter');
    return dialog;
  }
  const act = async (...how) => (await perform(...how)).waitFor({ state: 'detached' });

  it('lets a visitor report a run and a profile, and shows them nothing of /admin', async () => {
    const page = await site.visit();
    for (const [path, topic] of [
      [`/runs/${runId}?action=0`, 'CHEATING'],
      ['/players/Quickhands', 'NAME'],
    ]) {
      expect(await (await page.goto(path)).text()).not.toContain('Inhuman pace');
      await button(page, 'Report').click();
      await page.getByLabel('What is wrong?').selectOption(topic);
      await page.getByLabel('Details').fill(NOTE);
      await screenshot(page, `report-${topic}`);
      await page.keyboard.press('Enter');
      await page.getByText('Thank you.').waitFor();
    }
    await page.goto('/admin');
    await page.getByText('This page is for moderators.').waitFor();
  });

  it('keeps the calendar, and says why a change is refused', async () => {
    const page = await open('/account');
    await page.getByRole('link', { name: 'Moderation' }).click();
    await choose(page, 'Calendar');
    await act(page, page, 'Change', { Name: 'Ember' });
    const past = { 'Starts (UTC)': '2001-02-03', 'Ends (UTC)': '2001-03-03' };
    const dialog = await perform(page, page, 'Schedule a season', past);
    await dialog.getByText('That would move runs').waitFor();
    await screenshot(page, 'admin-dialog');
    await expectAccessible(page);
    await page.keyboard.press('Escape');

    await act(page, page, 'Create event', {
      Name: 'Thaw',
      Gold: '25',
      'Ends (UTC)': `${LATER}T18:00`,
    });
    await row(page, /Thaw25 gold.*Jan 10, 2099, 18:00/).waitFor();
    await act(page, page, 'Create coupon', { Code: 'warm-hands', Gold: '5' });
    await act(page, row(page, 'WARMHANDS'), 'End coupon');
    await row(page, 'WARMHANDSEnded').waitFor();

    await page.goto('/leaderboards?period=season');
    await page.getByRole('option', { name: 'Ember' }).waitFor({ state: 'attached' });
  });

  it('follows a bulk job to its end, and downloads a board', async () => {
    const page = await open('/admin?tab=upkeep');
    await act(page, page, 'Verify again');
    await row(page, 'Finished').waitFor();
    const downloading = page.waitForEvent('download');
    await page.getByRole('link', { name: 'CSV' }).click();
    expect(readFileSync(await (await downloading).path(), 'utf8')).toContain('1,"Quickhands",');
  });

  it.each([
    ['desktop', {}],
    ['phone-ko', { ...PHONE, locale: 'ko' }],
  ])('passes axe and fits its width on a %s', async (look, options) => {
    const page = await open('/admin', options);
    // A player's page holds the panels of the other three tabs.
    for (const tab of ['calendar', 'upkeep', `players&player=${cheatId}`]) {
      const loaded = page.waitForResponse((response) =>
        /Coupons|Jobs|AuditLog/.test(response.request().postData() ?? ''),
      );
      await page.getByRole('radiogroup').first().waitFor();
      await page.evaluate((query) => history.pushState(null, '', query), `?tab=${tab}`);
      await loaded;
      await page.waitForFunction(() => !document.querySelector('main p[role=status]'));
      await screenshot(page, `admin-${tab.split('&')[0]}-${look}`);
      await expectAccessible(page);
      const width = await page.evaluate(() => document.documentElement.scrollWidth);
      expect(width).toBeLessThanOrEqual(page.viewportSize().width);
    }
  });

  it('disqualifies from the reports by keyboard, restores, bans, and logs it all', async () => {
    const page = await open('/admin');
    const saved = await download(`${site.url()}/api/runs/${runId}/replay`);
    const report = row(page, /Cheating.*actions in/);
    await report.getByText(NOTE).waitFor();
    await screenshot(page, 'admin-reports');
    await button(report, 'Disqualify').focus();
    await page.keyboard.press('Enter');
    await page.keyboard.type('A script');
    await page.keyboard.press('Enter');
    await report.waitFor({ state: 'detached' });
    expect(await page.evaluate(() => document.activeElement.closest('main') !== null)).toBe(true);

    const staff = await open(`/runs/${runId}?action=0`);
    await button(staff, 'Verify it yourself').waitFor();
    await staff.getByText('Disqualified', { exact: true }).waitFor();
    await screenshot(staff, 'admin-watching-disqualified');
    await staff.close();
    const visitor = await site.visit({ reducedMotion: 'reduce' });
    await visitor.goto(`/runs/${runId}`);
    await visitor.getByText('its replay is hidden').waitFor();
    await visitor.goto('/runs/file');
    await visitor.locator('input[type=file]').setInputFiles(saved);
    await button(visitor, 'Verify it yourself').click();
    await visitor.getByText('A moderator has disqualified this run.').waitFor();
    await screenshot(visitor, 'verify-disqualified');
    await visitor.close();

    await choose(page, 'Players');
    await page.getByRole('search').getByRole('textbox').fill(`${site.url()}/runs/${runId}`);
    await page.keyboard.press('Enter');
    await act(page, page, 'Restore');
    await act(page, page, 'Rename', { Name: 'Slowhands' });
    await act(page, row(page, /Slowhands.*joined/), 'Ban');
    await button(page, 'Unban').waitFor();

    await choose(page, 'Audit log');
    await row(page, /^DisqualifySlowhandsBy Ada.*A script$/).waitFor();
    await row(page, 'Quickhands → Slowhands').waitFor();
    await row(page, /Set role.*at the command line/).waitFor();
    await screenshot(page, 'admin-log');
  });

  it('keeps what it needs of a deleted account, and lets the only admin close a report', async () => {
    const [page, witness] = [await open('/admin'), await site.visit()];
    await witness.goto('/admin');
    const { id } = (await call(witness, 'mutation { createGuest { player { id } } }')).player;
    const admin = await call(page, '{ me { id } }');
    for (const about of [cheatId, admin.id]) {
      await call(witness, `mutation { reportPlayer(id: "${about}", topic: OTHER) }`);
    }
    await call(
      page,
      `mutation { renamePlayer(id: "${id}", name: "Gone", reason: "Gone asked") { id } }`,
    );
    await call(witness, 'mutation { deleteAccount(password: "") }');

    await page.reload();
    await row(page, /Slowhands.*an account that has been deleted/).waitFor();
    await screenshot(page, 'admin-reports-deleted');
    await act(page, row(page, 'About you'), 'Dismiss');
    await choose(page, 'Audit log');
    await page.getByRole('link', { name: `Deleted account ${id.slice(0, 8)}` }).click();
    await page.getByRole('search').waitFor();
    await row(page, '[deleted] asked').waitFor();
    await screenshot(page, 'admin-log-deleted');
  });
});
