import { readFileSync } from 'node:fs';
import { describeInBrowser, screenshot } from '../../src/index.js';
import { button } from '../../test/browser/table.js';
import { expectAccessible } from '../../test/browser/visit.js';
import { keepCode, said, send, signIn } from './account-forms.js';
import { call } from './runs.js';
import { choose, expectRows, getRanked, link, PASSWORD, worldForSuite } from './world.js';

const LOGIN =
  'mutation ($name: String!, $password: String!) { login(name: $name, password: $password) { token } }';

describeInBrowser('an account', () => {
  const world = worldForSuite('2031-03-05T12:00:00Z', { CHAOSFORGE_RATE_LIMIT: 'on' });

  it("keeps a guest's rank on registering, and says what is wrong on the way", async () => {
    const [guest] = await Promise.all([world.player(), world.player('Taken')]);
    await getRanked(guest);
    await world.inspect('account-guest', '/account', guest, 'form');
    const page = await world.open('/account', guest);
    await send(page, { Name: '<b>Bold</b>', Password: 'short' });
    await said(page, 'A name cannot have “<”');
    await send(page, { Name: 'TAKEN' });
    await said(page, 'A password has 8 to 200 characters.');
    await send(page, { Password: PASSWORD });
    await said(page, 'That name is taken');
    await send(page, { Name: '불꽃 Smith' });

    await said(page, 'It is shown only now.');
    await expectAccessible(page);
    await screenshot(page, 'account-code');
    expect(await keepCode(page)).toMatch(/^(\w{5}-){3}\w{5}$/);
    await link(page, 'Your profile').click();
    await link(page, /#1 of 1/).click();
    await expectRows(page, ['불꽃 Smith']);
  });

  it('changes its name and password, signs out, and comes back by its recovery code', async () => {
    const page = await world.open('/account', await world.player('Before'));
    await button(page, 'Change name').click();
    await send(page, { Name: 'After' });
    await said(page, 'Signed in as After');

    await button(page, 'Change password').click();
    await send(page, { Password: 'not this one', 'New password': 'second password' });
    await said(page, 'The password is wrong.');
    await expectAccessible(page);
    await screenshot(page, 'account-dialog');
    await send(page, { Password: PASSWORD });
    await said(page, 'Your password is changed.');

    await button(page, 'Get a new code').click();
    await send(page, { Password: 'second password' });
    const code = await keepCode(page);
    await button(page, 'Sign out').click();
    await signIn(page, 'After');
    await said(page, 'The name or the password is wrong.');

    await button(page, 'Forgot your password?').click();
    await send(page, { Name: 'after', 'Recovery code': code, 'New password': 'third password' });
    expect(await keepCode(page)).not.toBe(code);
    await said(page, 'Signed in as After');
  });

  it('signs out another device, and revokes a token that worked', async () => {
    const owner = await world.player('Keyring');
    const other = await world.open('/account', undefined, {
      userAgent: 'Mozilla/5.0 (Windows NT 10.0) Firefox/140.0',
    });
    await signIn(other, 'Keyring');
    await said(other, 'Signed in as Keyring');

    const page = await world.open('/account', owner);
    await send(page, { 'Label of a new token': '<img src=x> laptop' });
    const token = await page.locator('code').innerText();
    const whoIs = () => world.graphql('{ me { name } }', {}, token);
    expect(await whoIs()).toEqual({ me: { name: 'Keyring' } });
    await said(page, '<img src=x> laptop');
    await world.inspect('account', '/account', owner, 'mark');

    await button(page, 'Revoke: <img src=x> laptop').click();
    await page.locator('code').waitFor({ state: 'detached' });
    await expect(whoIs()).rejects.toThrow('UNAUTHENTICATED');

    await button(page, 'Sign out: Firefox · Windows').click();
    await page.getByText('Firefox · Windows').waitFor({ state: 'detached' });
    await other.reload();
    await button(other, 'Create account').waitFor();
  });

  it('becomes a bot, exports its data, and is deleted', async () => {
    const player = await world.player('Leaver');
    const run = await getRanked(player);
    const page = await world.open('/account', player);
    await button(page, 'Make it a bot').click();
    await page.getByRole('checkbox').check();
    await page.getByRole('dialog').getByRole('button', { name: 'Make it a bot' }).click();
    await said(page, 'This account ranks among bots, for good.');
    const board = await world.open('/leaderboards?league=bot');
    await expectRows(board, ['Leaver']);

    const [download] = await Promise.all([
      page.waitForEvent('download'),
      button(page, 'Download').click(),
    ]);
    const exported = JSON.parse(readFileSync(await download.path(), 'utf8'));
    expect(exported.player).toMatchObject({ name: 'Leaver', bot: true });
    expect(JSON.stringify(exported.runs)).toContain(run.id);

    await button(page, 'Delete account').click();
    await send(page, { Password: PASSWORD });
    await said(page, 'Your account is deleted.');
    await expectRows(board, []);
  });

  it('finds a player by name, follows them, and stops', async () => {
    const [fan] = await Promise.all([world.player(), world.player('Añoranza')]);
    const page = await world.open('/account', fan);
    await send(page, { 'Find a player by name': 'añoranza' });
    await button(page, 'Follow').click();
    await button(page, 'Unfollow').waitFor();
    await page.goBack();
    await button(page, 'Unfollow: Añoranza').click();
    await link(page, 'Añoranza').waitFor({ state: 'detached' });
    expect(await call(fan, '{ account { following { id } } }')).toEqual({ following: [] });
  });

  it('says in the reader’s language when to try again', async () => {
    await world.player('Forgetful');
    for (let tries = 0; tries < 10; tries++) {
      await expect(
        world.graphql(LOGIN, { name: 'Forgetful', password: 'a guess' }),
      ).rejects.toThrow('WRONG_CREDENTIALS');
    }
    const page = await world.open('/account', undefined, { locale: 'ko' });
    await choose(page, '로그인');
    await send(page, { 이름: 'Forgetful', 비밀번호: PASSWORD });
    await said(page, /\d+분 기다리세요/);
  });

  it('leads bot authors to the explorer and the schemas', async () => {
    const page = await world.open('/account');
    const links = page.getByRole('region', { name: 'For bot authors' }).getByRole('link');
    await links.first().waitFor();
    const answers = (await links.all()).map(async (one) =>
      (await page.request.get(await one.getAttribute('href'))).status(),
    );
    expect(await Promise.all(answers)).toEqual([200, 200, 200, 200]);
  });
});
