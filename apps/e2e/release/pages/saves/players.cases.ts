import type { Page } from 'playwright-core';
import { screenshot } from '../../../src/index.js';
import { button, showing } from '../../../test/browser/table.js';
import { expectAccessible } from '../../../test/browser/visit.js';
import { roomButton, hubOf, told, veteran } from '../hub-steps.js';
import { call } from '../runs.js';
import { choose, PASSWORD } from '../world.js';
import { knightsRow, said, start, tabBeside } from './steps.js';

const POEM = 'Ash on the anvil';

const keysOf = async (page: Page, { id }) =>
  (await page.evaluate(() => Object.keys(localStorage))).filter((key) => key.includes(id));

async function signIn(page: Page, name: string) {
  await choose(page, 'Sign in');
  await page.getByLabel('Name', { exact: true }).fill(name);
  await page.getByLabel('Password', { exact: true }).fill(PASSWORD);
  await page.keyboard.press('Enter');
  await said(page, `Signed in as ${name}`);
}

async function poemField(page: Page) {
  await page.goto('/hub');
  await page.getByRole('banner').getByRole('link', { name: /^Poet/ }).waitFor();
  await roomButton(page, 'Crafting').click();
  return page.getByLabel('Write a few lines');
}

/** As a sign-in does whose own page never hears of it. */
const swapCookie = async (page: Page, player) =>
  page.context().addCookies((await player.request.storageState()).cookies);

export function playerCases(world) {
  it('keeps unsent moves through a sign-out, for their own player alone', async () => {
    const [first] = await Promise.all([world.player('First'), world.player('Second')]);
    const table = await world.open('/play?start=arena', first);
    await knightsRow(table, 'Front').click();
    const account = await tabBeside(table, '/account');
    await button(account, 'Sign out').click();
    await said(table, 'no longer signed in here');
    await signIn(account, 'Second');
    await table.getByRole('link', { name: 'Second' }).waitFor();
    await table.reload();
    await button(table, 'Start').waitFor();
    expect(await button(table, 'Continue').count()).toBe(0);

    await button(account, 'Sign out').click();
    await signIn(account, 'First');
    await button(table, 'Continue').click();
    await knightsRow(table, 'Back').waitFor();
  });

  it('asks before a sign-out erases a poem or Practice, and erases all with the account', async () => {
    const poet = await veteran(world, 'Poet');
    const page = await start(await world.open('/play?seed=mine', poet));
    await (await poemField(page)).fill(POEM);
    await page.goto('/account');
    await button(page, 'Sign out').click();
    await page.getByRole('dialog').getByText('A Practice run under way').waitFor();
    await page.getByRole('dialog').getByText('Your unsealed ward and poem').waitFor();
    await expectAccessible(page);
    await screenshot(page, 'saves-sign-out');
    await button(page, 'Erase and sign out').click();
    await button(page, 'Create account').waitFor();
    expect(await keysOf(page, poet)).toEqual([]);

    await signIn(page, 'Poet');
    await (await poemField(page)).fill(POEM);
    await page.goto('/play?start=arena');
    await knightsRow(page).click();
    await page.goto('/account');
    await button(page, 'Delete account').click();
    await page.getByLabel('Password', { exact: true }).fill(PASSWORD);
    await page.keyboard.press('Enter');
    await said(page, 'Your account is deleted.');
    expect(await keysOf(page, poet)).toEqual([]);
  });

  it('does nothing as the player whose cookie a tab has come to hold', async () => {
    const [one, other] = [await veteran(world, 'Poet One'), await veteran(world, 'Poet Two')];
    const page = await world.open('/credits', one);
    await (await poemField(page)).fill(POEM);
    await page.keyboard.press('Escape');
    await roomButton(page, 'Gifts').click();
    await swapCookie(page, other);
    await button(page, /^Claim Attendance/).click();
    await told(page, 'no longer signed in as that player');
    expect((await hubOf(other, 'attendance { claimed }')).attendance.claimed).toBe(false);
    expect(await (await poemField(page)).inputValue()).toBe('');

    await page.goto('/play?start=arena');
    await showing(page);
    await swapCookie(page, one);
    await button(page, /^Reroll/).click();
    await said(page, 'no longer signed in here');
    expect(await (await poemField(page)).inputValue()).toBe(POEM);

    await swapCookie(page, other);
    await page.goto('/play');
    await showing(page);
    const { openRun } = await call(other, '{ me { openRun { actions } } }');
    expect(openRun.actions).toEqual([{ type: 'reroll' }]);
  });
}
