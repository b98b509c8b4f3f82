import { currentRuleset as rules } from '@chaosforge/content';
import { resultOf } from '@chaosforge/engine';
import type { Page } from 'playwright-core';
import { describeInBrowser, eventually, screenshot } from '../../src/index.js';
import { saveOf } from '../../test/browser/saves.js';
import { button, mouseOn, playOut, showing } from '../../test/browser/table.js';
import { expectAccessible } from '../../test/browser/visit.js';
import { hubOf, room, roomButton, told } from './hub-steps.js';
import { choose, getRanked, link, worldForSuite } from './world.js';

const DAY = '2031-03-12';

/** From now on, notes each frame that shows a loading screen. A fresh page load would lose it. */
function watchForLoading(page: Page) {
  return page.evaluate(() => {
    window.loadingFrames = 0;
    (function look() {
      if (document.querySelector('main').textContent === 'Loading…') window.loadingFrames++;
      requestAnimationFrame(look);
    })();
  });
}

describeInBrowser('the first day in the hub', () => {
  const world = worldForSuite(`${DAY}T00:30:00Z`);

  it('takes a new guest through the first trial, recruiting, a Campaign run and a quest', async () => {
    const page = await world.open('/hub');
    expect(await page.getByRole('main').getByRole('button').allInnerTexts()).toEqual([
      expect.stringMatching(/begin/i),
    ]);
    await expectAccessible(page);
    await screenshot(page, 'hub-new');
    await watchForLoading(page);
    await button(page, 'Begin').click();
    await page.getByRole('heading', { name: 'Floor 1 / 3' }).waitFor();
    await playOut(page, mouseOn(page), 3);
    await page.getByText('A knight has joined your roster.').waitFor();
    await screenshot(page, 'hub-first-result');

    // The trial's purse went on gear, so the vault is left to fill.
    world.setClock(`${DAY}T08:00:00Z`);
    await link(page, 'Return to the hub').click();
    await roomButton(page, 'Roster').waitFor();
    await roomButton(page, 'Crafting').getByText('Opens with the seal of chapter I').waitFor();
    await screenshot(page, 'hub-second');
    await roomButton(page, 'Roster').click();
    await button(page, /^Recruit Mage/).click();
    await told(page, 'Joined: Mage');
    await page.keyboard.press('Escape');

    world.setClock(`${DAY}T16:00:00Z`);
    await page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
    const { vault } = await hubOf(page, 'vault { ochl }');
    await roomButton(page, 'Vault').getByText(String(vault.ochl), { exact: true }).waitFor();
    await button(page, /^I · .*: open/).click();
    await page.getByRole('slider', { name: 'Carried from the vault' }).fill('2');
    await button(page, /^Set out/).click();
    await showing(page);
    const { stipend } = rules.chapters[0];
    expect((await saveOf(page)).ticket).toMatchObject({
      mode: 'CAMPAIGN',
      purse: stipend + 2,
      squad: ['ochler', 'knight', 'mage'].map((position) => ({ position })),
    });
    const { ochlRemaining } = resultOf(await playOut(page, mouseOn(page), 3));
    await page.getByText('Verified by the server').waitFor();
    const home = Math.max(0, ochlRemaining - stipend);
    expect(await page.getByText('Home to the vault').locator('..').innerText()).toMatch(
      new RegExp(`vault\\s+${home}$`),
    );
    await expectAccessible(page);
    await screenshot(page, 'hub-result');

    // The draws are secret, and either run may have fallen short of the quest's three floors.
    const quest = async () =>
      (await hubOf(page, 'dailyQuests { quests { goal progress gold } }')).dailyQuests.quests[0];
    for (let now = await quest(); now.progress < now.goal; now = await quest())
      await getRanked(page);
    await link(page, 'Return to the hub').click();
    await roomButton(page, 'Quests').click();
    await button(page, /^Claim Finish trials/).click();
    const { gold } = await quest();
    await told(page, `+${gold} gold`);
    await button(page, /^Claimed Finish trials/).waitFor();
    await page.keyboard.press('Escape');

    await page.getByRole('button', { name: /Ledger$/ }).click();
    await choose(page, 'Gold');
    await eventually(async () =>
      expect(await room(page, 'Ledger').getByRole('listitem').allInnerTexts()).toEqual([
        expect.stringMatching(new RegExp(`^Quest\\n.*\\n\\+${gold}$`)),
      ]),
    );
    expect(await page.evaluate(() => window.loadingFrames)).toBe(0);
  }, 240_000);
});
