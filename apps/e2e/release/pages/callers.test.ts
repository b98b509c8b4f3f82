import { once } from 'node:events';
import { createServer } from 'node:http';
import { DAY_MS } from '@chaosforge/platform';
import { freePort } from '@chaosforge/embedded-db';
import type { Page } from 'playwright-core';
import { chaosforge, describeInBrowser, eventually, Program, screenshot } from '../../src/index.js';
import { button } from '../../test/browser/table.js';
import { expectAccessible, PHONE } from '../../test/browser/visit.js';
import { said, send, signIn } from './account-forms.js';
import { call } from './runs.js';
import { finish, link, PASSWORD, worldForSuite } from './world.js';

const BANNED = 'A moderator has banned this account.';
const ENDED = 'You have been signed out from elsewhere, or the account was deleted.';
const BLOCKED = 'This browser blocks the site’s cookies';

const shown = (page: Page, text: string) =>
  page.getByText(text).filter({ visible: true }).waitFor();

const comeBackTo = (page: Page) =>
  page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));

describeInBrowser('each kind of caller', () => {
  const world = worldForSuite('2031-03-05T12:00:00Z');
  const moderate = async (...args) => {
    const env = { DATABASE_URL: world.databaseUrl() };
    expect((await chaosforge(['admin', ...args, '--reason', 'A test'], env)).status).toBe(0);
  };

  let paths, runId;
  beforeAll(async () => {
    runId = (await finish(await world.player('Famous'), { floors: 0 })).id;
    const plain =
      'account admin codex credits daily hub leaderboards live live/tv play runs runs/file';
    paths = ['', ...plain.split(' '), 'players/Famous', `runs/${runId}`].map((path) => `/${path}`);
  });

  async function expectOnEveryPage(page: Page, text: string) {
    for (const path of paths) {
      expect([path, (await page.goto(path)).status()]).toEqual([path, 200]);
      await shown(page, text);
    }
  }

  it('who is banned is told so on every page, and can sign out', async () => {
    world.excuseNetwork();
    const cheat = await world.player('Cheat');
    const page = await world.open('/hub', cheat);
    await moderate('ban', 'Cheat');
    await comeBackTo(page);
    await said(page, BANNED);
    await screenshot(page, 'hub-banned');

    await expectOnEveryPage(page, BANNED);
    await page.goto('/account');
    await shown(page, BANNED);
    await expectAccessible(page);
    await button(page, 'Sign out').click();
    await button(page, 'Create account').waitFor();
    await signIn(page, 'Cheat');
    await said(page, 'This account is banned.');
  });

  it('who was signed out elsewhere is told so on every page, and offered no first trial', async () => {
    const owner = await world.player('Wanderer');
    const page = await world.open('/hub', owner, PHONE);
    await page.waitForLoadState('networkidle');
    await call(owner, 'mutation { logout }');
    await comeBackTo(page);
    await said(page, ENDED);

    await expectOnEveryPage(page, ENDED);
    await page.goto('/play');
    await button(page, 'Start').click();
    await said(page, 'You are signed out.');
    expect(await call(page, '{ me { id } }')).toBeNull();
    await page.evaluate(() => scrollTo(0, 0));
    await screenshot(page, 'signed-out-phone', false);
    await page.goto('/hub');
    await link(page, 'Sign in').waitFor();
    expect(await button(page, 'Begin').count()).toBe(0);
    await screenshot(page, 'hub-signed-out-phone');
    await link(page, 'Sign in').click();
    await send(page, { Name: 'Wanderer', Password: PASSWORD });
    await said(page, 'Signed in as Wanderer');
    expect(await page.getByText(ENDED).count()).toBe(0);
  });

  it('whose account was deleted elsewhere can start again', async () => {
    const guest = await world.player();
    const storageState = await guest.request.storageState();
    await call(guest, 'mutation { deleteAccount }');
    const page = await world.visit({ storageState });
    await page.goto('/hub');
    await button(page, 'Start again as a guest').click();
    await button(page, 'Begin').waitFor();
  });

  it('who was renamed is told, until they have read it or chosen a name', async () => {
    const player = await world.player('Rude Name');
    await moderate('rename', 'Rude Name', 'Polite Name');
    const notice = 'A moderator changed your name from Rude Name to Polite Name.';
    const page = await world.open('/leaderboards', player);
    await shown(page, notice);
    await expectAccessible(page);
    await screenshot(page, 'renamed', false);
    await page.getByRole('complementary').getByRole('button', { name: 'Close' }).click();
    await page.goto('/account');
    await said(page, 'Signed in as Polite Name');
    expect(await page.getByText(notice).count()).toBe(0);

    expect(await call(player, '{ myRemovedName }')).toBe('Rude Name');
    await call(player, 'mutation { changeName(name: "Own Choice") { id } }');
    expect(await call(player, '{ myRemovedName }')).toBeNull();
  });

  function countNewAccounts(page: Page) {
    const made = [];
    page.on('request', (request) => {
      if (/createGuest|register\(/.test(request.postData() ?? '')) made.push(request);
    });
    return made;
  }

  it('who blocks cookies is told so, and no account is made', async () => {
    const page = await world.visit();
    const browser = await page.context().newCDPSession(page);
    await browser.send('Emulation.setDocumentCookieDisabled', { disabled: true });
    const made = countNewAccounts(page);
    await page.goto('/play');
    await button(page, 'Start').click();
    await said(page, BLOCKED);
    await page.goto('/account');
    await send(page, { Name: 'Private', Password: PASSWORD });
    await said(page, BLOCKED);
    expect(await page.getByLabel('Name', { exact: true }).inputValue()).toBe('Private');
    expect(made).toEqual([]);
  });

  it('who loses only the sign-in cookie is told so, and makes no second guest', async () => {
    const page = await world.visit();
    await page.route('**/graphql', async (route) => {
      const body = route.request().postData();
      const headers = { 'content-type': 'application/json' };
      const reply = await fetch(route.request().url(), { method: 'POST', headers, body });
      await route.fulfill({ json: await reply.json() });
    });
    const made = countNewAccounts(page);
    await page.goto('/play');
    for (let presses = 0; presses < 3; presses++) {
      const asked = page.waitForResponse((reply) =>
        reply.request().postData()?.includes('query ReadSession'),
      );
      await button(page, 'Start').click();
      await asked;
      await said(page, BLOCKED);
    }
    expect(made).toHaveLength(1);
  });

  it('who only opens pages that the server renders has their cookie renewed', async () => {
    const [cookie] = (await (await world.player()).request.storageState()).cookies;
    const page = await world.visit();
    await page.context().addCookies([{ ...cookie, expires: (Date.now() + DAY_MS) / 1000 }]);
    await page.goto('/hub');
    await eventually(async () => {
      const kept = (await page.context().cookies()).find(({ name }) => name === cookie.name);
      expect(kept.value).toBe(cookie.value);
      expect(kept.expires * 1000).toBeGreaterThan(Date.now() + 399 * DAY_MS);
    });
  });

  it.each([
    ['/players/%E0%A4%A', 400],
    ['/runs/%E0%A4%A', 400],
    ['/runs/%/embed', 400],
    ['/%zz', 400],
    ['/players/%00', 404],
    ['/players/100%25', 404],
    ['/runs/%00', 404],
    ['/leaderboards?chapter=%E0%A4%A', 200],
  ])('who asks for %s gets a %d', async (path, status) => {
    const reply = await fetch(world.url() + path);
    expect(reply.status).toBe(status);
    // Every message is somewhere in a page's script, so the markup is what counts.
    if (status === 400) expect(await reply.text()).toContain('<h1>This address is damaged</h1>');
  });

  it('is told on each page that needs the API when it is down', async () => {
    world.excuseNetwork();
    const deadApi = createServer((request) => request.socket.destroy()).listen(0, '127.0.0.1');
    await once(deadApi, 'listening');
    const port = String(await freePort());
    const start = ['start', 'apps/web', '--hostname', '127.0.0.1', '--port', port];
    const site = new Program('node_modules/next/dist/bin/next', start, {
      CHAOSFORGE_API_URL: `http://127.0.0.1:${deadApi.address().port}`,
    });
    try {
      await site.prints(/Ready/);
      const page = await world.visit({ baseURL: `http://127.0.0.1:${port}` });
      await page.route('**/graphql', (route) => route.abort());
      const needNoApi = ['/', '/codex', '/credits', '/play', '/runs/file'];
      for (const path of [...paths, `/runs/${runId}/embed`]) {
        expect([path, (await page.goto(path)).status()]).toEqual([path, 200]);
        if (needNoApi.includes(path)) continue;
        await page.getByText('The server cannot be reached.').first().waitFor();
        if (path === '/hub') await screenshot(page, 'hub-unreachable');
      }
    } finally {
      deadApi.close();
      await site.stop();
    }
  });
});
