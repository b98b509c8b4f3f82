import { button } from '../../../test/browser/table.js';
import { call } from '../runs.js';
import { getRanked, PASSWORD } from '../world.js';

export function accountCases(world, hurried) {
  const name = `Owner ${hurried.device}`;

  it('registers, signs out, recovers and signs in once', async () => {
    const { page, twice, fill, tab } = await hurried.visit(await world.player());
    await page.goto('/account');
    await page.waitForLoadState('networkidle');
    await fill({ Name: name, Password: PASSWORD });
    await twice('Create account', 'register');
    await twice('I have kept it');
    await twice('Get a new code');
    await fill({ Password: PASSWORD });
    await twice('Get a new code', 'renewRecoveryCode');
    const code = await page
      .getByRole('region', { name: 'Recovery code' })
      .locator('code')
      .innerText();
    await twice('I have kept it');

    await twice('Sign out', 'logout');
    await tab('Sign in');
    await twice('Forgot your password?');
    await fill({ Name: name, 'Recovery code': code, 'New password': PASSWORD });
    await twice(page.locator('[type=submit]').first(), 'recoverAccount');
    await twice('I have kept it');
    await twice('Sign out', 'logout');
    await tab('Sign in');
    await fill({ Name: name, Password: PASSWORD });
    await twice('Sign in', 'login');
  });

  it('changes each setting once, and deletes the account once', async () => {
    const player = await world.player(`Leaver ${hurried.device}`);
    const elsewhere = await world.player();
    await call(
      elsewhere,
      `mutation { login(name: "${player.name}", password: "${PASSWORD}") { token } }`,
    );
    const { page, twice, fill } = await hurried.visit(player);
    await page.goto('/account');
    await twice(/^Sign out: /, 'signOutDevice');
    await twice(page.getByRole('switch'), 'setWatchable');
    await fill({ 'Label of a new token': 'laptop' });
    await twice(/^Create/, 'createApiToken');
    await twice('Revoke: laptop', 'revokeApiToken');

    for (const [verb, fields, mutation] of [
      ['Change name', { Name: `Stayer ${hurried.device}` }, 'changeName'],
      [
        'Change password',
        { Password: PASSWORD, 'New password': 'a second password' },
        'changePassword',
      ],
      ['Make it a bot', null, 'declareBot'],
      ['Delete account', { Password: 'a second password' }, 'deleteAccount'],
    ]) {
      await twice(verb);
      await (fields ? fill(fields) : twice(page.getByRole('checkbox')));
      await twice(page.getByRole('dialog').locator('[type=submit]'), mutation);
      await page.getByRole('dialog').waitFor({ state: 'detached' });
    }
  });

  it('follows and reports once', async () => {
    const star = await world.player(`Star ${hurried.device}`);
    const run = await getRanked(star);
    const { page, twice } = await hurried.visit(await world.player());
    async function report(mutation: string) {
      await twice(button(page, 'Report'));
      await twice(page.getByRole('dialog').locator('[type=submit]'), mutation);
    }
    await page.goto(`/players/${star.name}`);
    await page.waitForLoadState('networkidle');
    await twice('Follow', 'follow');
    await twice('Unfollow', 'unfollow');
    await report('reportPlayer');
    await page.goto(`/runs/${run.id}?action=0`);
    await report('reportRun');
  });
}
