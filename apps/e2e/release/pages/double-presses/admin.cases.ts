import { chaosforge, scratchFolder } from '../../../src/index.js';
import { button } from '../../../test/browser/table.js';
import { craft, query, veteran } from '../hub-steps.js';
import { call } from '../runs.js';

export function adminCases(world, hurried) {
  it('does each act of a moderator once', async () => {
    const admin = await world.player(`Warden ${hurried.device}`);
    const grant = [
      'admin',
      'grant',
      admin.name,
      'admin',
      '--reason',
      'First',
      '--data',
      scratchFolder(),
    ];
    expect((await chaosforge(grant, { DATABASE_URL: world.databaseUrl() })).status).toBe(0);
    const suspect = await veteran(world, `Suspect ${hurried.device}`);
    await craft(suspect, 'A rude line');
    await call(admin, `mutation { reportPlayer(id: "${suspect.id}", topic: NAME) }`);
    // A job that some worker holds stays running until it is stopped.
    await query(
      world,
      "INSERT INTO bulk_jobs (kind, total, started_at, leased_until) VALUES ('REBUILD', 1, now(), '2099-01-01')",
      [],
    );

    const { page, twice, fill, tab } = await hurried.visit(admin);
    async function act(verb: string, mutation: string, fields = {}) {
      await twice(button(page, verb).first());
      await fill({ ...fields, Reason: 'Looked into it' });
      await twice(page.getByRole('dialog').locator('[type=submit]'), mutation);
      await page.getByRole('dialog').waitFor({ state: 'detached' });
    }

    await page.goto('/admin');
    await act('Dismiss', 'dismissReport');
    await tab('Calendar');
    await act('Change', 'scheduleSeason', { Name: 'Ember' });
    await act('Cancel season', 'cancelSeason');
    await act('Create event', 'createEvent', {
      Name: 'Thaw',
      Gold: '25',
      'Ends (UTC)': '2099-01-10T18:00',
    });
    await act('End event', 'endEvent');
    await act('Create coupon', 'createCoupon', { Gold: '5' });
    await act('End coupon', 'endCoupon');
    await tab('Upkeep');
    await act('Stop job', 'cancelBulkJob');
    await act('Verify again', 'startBulkJob');
    await act('Retry all', 'retryRuns');

    await page.goto(`/admin?tab=players&player=${suspect.id}`);
    await act('Remove poem', 'removePoem');
    await act('Disqualify', 'disqualifyRun');
    await act('Restore', 'restoreRun');
    await act('Set role', 'setRole');
    await act('Rename', 'renamePlayer');
    await act('Ban', 'banPlayer');
    await act('Unban', 'unbanPlayer');
  });
}
