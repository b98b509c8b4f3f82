import type { Page } from 'playwright-core';
import { button, showing } from '../../../test/browser/table.js';

export const said = (page: Page, text: string | RegExp) =>
  page.getByRole('main').getByText(text).first().waitFor();

export const knightsRow = (page: Page, name: string | RegExp = /^(Front|Back)$/) =>
  page.getByRole('group', { name: 'Knight' }).getByRole('button', { name });

export async function tabBeside(page: Page, path: string) {
  const tab = await page.context().newPage();
  await tab.goto(path);
  return tab;
}

export async function start(page: Page) {
  await button(page, 'Start').click();
  await showing(page);
  return page;
}

export async function retreat(page: Page) {
  await button(page, 'Run menu').click();
  await button(page, 'Retreat').click();
  await page
    .getByRole('dialog', { name: 'Retreat' })
    .getByRole('button', { name: 'Retreat' })
    .click();
}

/** Holds back the requests that match, until the returned function is called. */
export async function holdBack(page: Page, url: string | RegExp, body = '') {
  let release;
  const released = new Promise((resolve) => (release = resolve));
  await page.route(url, async (route) => {
    if ((route.request().postData() ?? '').includes(body)) await released;
    await route.fallback();
  });
  return release;
}
