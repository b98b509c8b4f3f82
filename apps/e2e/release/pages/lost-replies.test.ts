import type { Page } from 'playwright-core';
import { describeInBrowser, screenshot } from '../../src/index.js';
import { button } from '../../test/browser/table.js';
import { keepCode, said, send, signIn } from './account-forms.js';
import { call } from './runs.js';
import { choose, PASSWORD, worldForSuite } from './world.js';

const NEW_PASSWORD = 'another long phrase';
const UNANSWERED = 'No answer came, so this may or may not have worked.';

/**
 * The server gets the next such mutation, and the browser nothing back, not even the cookie. With
 * `stayDown`, nothing more passes until the returned function is called.
 */
async function loseReplyTo(page: Page, mutation: string, { stayDown = false } = {}) {
  const line = { lost: false, down: false };
  await page.route('**/graphql', async (route) => {
    const request = route.request();
    if (line.down) return route.abort();
    if (line.lost || !request.postData().includes(`${mutation}(`)) return route.fallback();
    Object.assign(line, { lost: true, down: stayDown });
    const { cookie = '' } = await request.allHeaders();
    const headers = { cookie, 'content-type': 'application/json' };
    await fetch(request.url(), { method: 'POST', headers, body: request.postData() });
    return route.abort();
  });
  return () => (line.down = false);
}

describeInBrowser('a lost reply', () => {
  const world = worldForSuite('2031-03-05T12:00:00Z', { CHAOSFORGE_RATE_LIMIT: 'on' });
  beforeEach(() => world.excuseNetwork());

  const recovers = (name, code) =>
    world.graphql(`mutation {
      recoverAccount(name: "${name}", recoveryCode: "${code}", newPassword: "${PASSWORD}") { token }
    }`);

  it.each([
    ['a visitor', 'Newcomer', () => undefined],
    ['a guest', 'Old Guest', () => world.player()],
  ])('to Register gives %s a code that works', async (_who, name, player) => {
    const page = await world.open('/account', await player());
    await loseReplyTo(page, 'register');
    await send(page, { Name: name, Password: PASSWORD });
    const code = await keepCode(page);
    await said(page, `Signed in as ${name}`);
    await recovers(name, code);
  });

  it('to Recover, with the line down, keeps what was typed and finds out at the next press', async () => {
    const { name, recoveryCode } = await world.player('Forgetful');
    const page = await world.open('/account', await world.player());
    await choose(page, 'Sign in');
    await button(page, 'Forgot your password?').click();
    const reconnect = await loseReplyTo(page, 'recoverAccount', { stayDown: true });
    await send(page, { Name: name, 'Recovery code': recoveryCode, 'New password': NEW_PASSWORD });
    await said(page, UNANSWERED);
    await screenshot(page, 'account-unanswered');

    reconnect();
    await button(page, 'Recover account').click();
    const code = await keepCode(page);
    await said(page, `Signed in as ${name}`);
    await recovers(name, code);
  });

  it('to Register is not forgotten when the page is loaded again', async () => {
    const page = await world.open('/account', await world.player());
    const reconnect = await loseReplyTo(page, 'register', { stayDown: true });
    await send(page, { Name: 'Impatient', Password: PASSWORD });
    await said(page, UNANSWERED);
    reconnect();
    await page.reload();
    await said(page, 'A recovery code may have been made that you never saw.');
  });

  it('to a refused Register leaves the refusal to the next press', async () => {
    await world.player('Taken');
    const page = await world.open('/account');
    await loseReplyTo(page, 'register');
    await send(page, { Name: 'Taken', Password: NEW_PASSWORD });
    await said(page, UNANSWERED);
    await button(page, 'Create account').click();
    await said(page, 'That name is taken');
  });

  it('to a sign-in, a new password, a new code, a token or a deletion ends as if it had come', async () => {
    const { name } = await world.player('Unlucky');
    const page = await world.open('/account');
    await loseReplyTo(page, 'login');
    await signIn(page, name);
    await said(page, `Signed in as ${name}`);

    await loseReplyTo(page, 'createApiToken');
    await send(page, { 'Label of a new token': ' my  bot ' });
    const token = await page.locator('code').innerText();
    expect(await world.graphql('{ me { name } }', {}, token)).toEqual({ me: { name } });
    expect((await call(page, '{ account { apiTokens { id } } }')).apiTokens).toHaveLength(1);

    await loseReplyTo(page, 'changePassword');
    await button(page, 'Change password').click();
    await send(page, { Password: PASSWORD, 'New password': NEW_PASSWORD });
    await said(page, 'Your password is changed.');

    await loseReplyTo(page, 'renewRecoveryCode');
    await button(page, 'Get a new code').click();
    await send(page, { Password: NEW_PASSWORD });
    await keepCode(page);

    await loseReplyTo(page, 'deleteAccount');
    await button(page, 'Delete account').click();
    await send(page, { Password: NEW_PASSWORD });
    await said(page, 'Your account is deleted.');
  });
});
