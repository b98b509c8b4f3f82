import { screenshot } from '../../../src/index.js';
import { openAt, openingWhere } from '../../../test/browser/saves.js';
import { button, showing } from '../../../test/browser/table.js';
import { PHONE } from '../../../test/browser/visit.js';
import { holdBack, said } from './steps.js';

const signOn = (page) => page.getByText('Waiting for the server…');

export function waitCases(world) {
  it('shows that the lobby, the table and a change of page are waiting', async () => {
    const page = await world.open('/play?chapter=1', undefined, PHONE);
    const leave = async () => {
      await button(page, 'Run menu').click();
      await button(page, 'Leave for now').click();
      await page.getByRole('link', { name: 'Campaign' }).click();
    };
    for (const [name, url, body, press] of [
      ['start', '**/graphql', 'StartRun', () => button(page, 'Start').click()],
      ['draw', '**/graphql', 'AdvanceRun', () => button(page, /^Reroll/).click()],
      ['page', /\/hub/, '', leave],
    ]) {
      const release = await holdBack(page, url, body);
      await press();
      await signOn(page).waitFor();
      await screenshot(page, `waiting-${name}`, false);
      release();
      await signOn(page).waitFor({ state: 'detached' });
      if (body) await showing(page);
    }
  });

  it('shows that a change of language is waiting', async () => {
    const page = await world.open('/credits', await world.player('Linguist'));
    await page.getByRole('link', { name: 'Linguist' }).waitFor();
    const release = await holdBack(page, /\/credits/);
    await page.getByLabel('Language').selectOption('es');
    await signOn(page).waitFor();
    release();
    await page.locator('html[lang=es]').waitFor();
    await page.getByText('Esperando al servidor…').waitFor({ state: 'detached' });
  });

  it('keeps a battle for its art, and says so', async () => {
    const page = await world.visit();
    await page.addInitScript(() => localStorage.setItem('chaosforge.battle', '{}'));
    const release = await holdBack(page, /effects.*\.webp/);
    await openAt(
      page,
      openingWhere(() => true),
    );
    await button(page, 'Fight').click();
    await said(page, 'Loading the battle…');
    // Time enough for the stopwatch to have moved, had the battle begun.
    await page.waitForTimeout(3_000);
    await screenshot(page, 'waiting-stage', false);
    expect(await page.getByText('0 s', { exact: true }).count()).toBe(1);
    release();
    await said(page, /^[1-9]\d* s$/);
    expect(await page.getByText('Loading the battle…').count()).toBe(0);
  });
}
