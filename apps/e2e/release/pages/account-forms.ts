import type { Page } from 'playwright-core';
import { button } from '../../test/browser/table.js';
import { choose, PASSWORD } from './world.js';

/** Fills fields by their labels, and sends the form from the keyboard. */
export async function send(page: Page, fields: Record<string, string>) {
  for (const [label, value] of Object.entries(fields)) {
    await page.getByLabel(label, { exact: true }).fill(value);
  }
  await page.keyboard.press('Enter');
}

export const said = (page: Page, text: string | RegExp) =>
  page.getByRole('main').getByText(text).waitFor();

export async function signIn(page: Page, name: string, password = PASSWORD) {
  await choose(page, 'Sign in');
  await send(page, { Name: name, Password: password });
}

export async function keepCode(page: Page) {
  const code = await page
    .getByRole('region', { name: 'Recovery code' })
    .locator('code')
    .innerText();
  await button(page, 'I have kept it').click();
  return code;
}
