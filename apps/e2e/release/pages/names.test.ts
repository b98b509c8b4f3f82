import type { Page } from 'playwright-core';
import { chaosforge, describeInBrowser, screenshot } from '../../src/index.js';
import { PHONE } from '../../test/browser/visit.js';
import { call } from './runs.js';
import { finish, link, PASSWORD, worldForSuite } from './world.js';

const heading = (page: Page) => page.getByRole('heading', { level: 1 }).innerText();
const said = (page: Page, text: string) => page.getByText(text).waitFor();

describeInBrowser('the site', () => {
  const world = worldForSuite('2031-03-05T12:00:00Z');

  async function admin(...args) {
    const env = { DATABASE_URL: world.databaseUrl() };
    expect((await chaosforge(['admin', ...args, '--reason', 'A test'], env)).status).toBe(0);
  }

  it('opens a profile by its link and by its plain address, whatever the name ends with', async () => {
    const names = [
      ...['ab', 'ab.rsc', 'Añ 翼.rsc', 'ab.segment.rsc', 'cd.RSC', 'ab.json', 'ab.txt', 'ab.js'],
      ...['ab.action', 'ab..', "Jo'", 'D’Arcy', 'น้ำใจ', 'علی\u200cرضا', 'ကျော်စွာ'],
    ];
    const fan = await world.player('Fan');
    for (const name of names) {
      const { id } = await world.player(name);
      await call(fan, 'mutation ($id: ID!) { follow(playerId: $id) { id } }', { id });
    }
    const page = await world.open('/account', fan);
    for (const name of names) {
      await page.goto('/account');
      await link(page, name).click();
      await page.waitForURL('**/players/*');
      await page.getByRole('heading', { level: 1, name }).waitFor();
      await page.goto(`/players/${encodeURIComponent(name)}`);
      expect(await heading(page)).toBe(name);
    }
  }, 180_000);

  it('follows a rename, and takes a banned player’s profile down', async () => {
    const player = await world.player('Old Name');
    await call(player, 'mutation { changeName(name: "約翰·史密斯") { id } }');
    const page = await world.open('/players/old%20name');
    expect(await heading(page)).toBe('約翰·史密斯');
    expect(decodeURI(new URL(page.url()).pathname)).toBe('/players/約翰·史密斯');

    await admin('ban', '約翰・史密斯');
    for (const path of [page.url(), '/players/Old%20Name']) {
      expect((await page.request.get(path)).status()).toBe(404);
    }
    await admin('unban', '約翰·史密斯');
    expect((await page.request.get(page.url())).status()).toBe(200);
  });

  it('refuses a name or a password in the player’s language, and keeps what was typed', async () => {
    await call(await world.player('Held'), 'mutation { changeName(name: "Holder") { id } }');
    const page = await world.open('/account', undefined, { ...PHONE, locale: 'ko' });
    const [name, password] = ['name', 'password'].map((field) =>
      page.locator(`input[name=${field}]`),
    );
    for (const [typed, secret, cause] of [
      ['x', PASSWORD, '2~24자여야'],
      ['운영자', PASSWORD, '운영진으로 오해'],
      ['Held', PASSWORD, '90일 동안'],
      ['민수', 'password', '너무 흔해서'],
      ['민수★', PASSWORD, '“★”'],
    ]) {
      await name.fill(typed);
      await password.fill(secret);
      await page.keyboard.press('Enter');
      await said(page, cause);
      expect([await name.inputValue(), await password.inputValue()]).toEqual([typed, secret]);
    }
    await screenshot(page, 'name-refused-phone-ko');
  });

  it('says why it refuses a name to a player who renames, and to a moderator', async () => {
    const [warden, player] = [await world.player('Warden'), await world.player('Insult')];
    await admin('grant', 'Warden', 'moderator');
    await admin('rename', 'Insult');

    const own = await world.open('/account', player);
    await own.getByRole('button', { name: 'Change name' }).click();
    const field = own.getByLabel('Name', { exact: true });
    await field.fill('INSULT');
    await field.press('Enter');
    await said(own, 'A moderator has removed that name');
    expect(await field.inputValue()).toBe('INSULT');

    const desk = await world.open(`/admin?tab=players&player=${player.id}`, warden);
    await desk.getByRole('button', { name: 'Rename', exact: true }).click();
    const dialog = desk.getByRole('dialog');
    await dialog.getByLabel('Name', { exact: true }).fill('Воb');
    await dialog.getByLabel('Reason').fill('Asked for it');
    await desk.keyboard.press('Enter');
    await said(desk, 'mixes alphabets');
    expect(await dialog.getByLabel('Name', { exact: true }).inputValue()).toBe('Воb');
    await screenshot(desk, 'name-refused-moderator');
  });

  it('opens a run whose id was pasted from a word processor', async () => {
    const { id } = await finish(await world.player(), { floors: 3 });
    const pasted = encodeURIComponent(`${id.toUpperCase().replace('-', '–')}\u200b`);
    const reply = await fetch(`${world.url()}/runs/${pasted}`);
    expect([reply.status, await reply.text()]).toEqual([200, expect.stringContaining(id)]);
  });
});
