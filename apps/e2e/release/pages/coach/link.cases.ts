import { goodsOf } from '@chaosforge/engine';
import { packReplay } from '@chaosforge/replay';
import type { Page } from 'playwright-core';
import { screenshot } from '../../../src/index.js';
import { defeatWhere, fight, puzzlePanel, sentence } from '../../../test/browser/puzzles.js';
import { blessings } from '../../../test/browser/racers.js';
import { openAt, saveOf, stateOf } from '../../../test/browser/saves.js';
import { button, showing, ware } from '../../../test/browser/table.js';
import { expectAccessible, PHONE } from '../../../test/browser/visit.js';
import { said, start } from '../saves/steps.js';

async function sharedLinkOf(page: Page) {
  await button(page, 'Share as a puzzle').click();
  const dialog = page.getByRole('dialog', { name: 'Share as a puzzle' });
  return dialog.getByLabel('Link to share').inputValue();
}

const savedRunsOf = (page: Page) =>
  page.evaluate(() =>
    Object.fromEntries(Object.entries(localStorage).filter(([key]) => key.includes('.run.'))),
  );

export function linkCases(site) {
  let lost, link;
  beforeAll(() => {
    lost = defeatWhere(({ wins }) => wins);
    link = `/play?retry=link#${packReplay(lost.replay)}`;
  });

  it('opens a lost Practice fight in another browser, and is passed on unchanged', async () => {
    const page = await site.visit(PHONE);
    await openAt(page, lost.replay);
    await sentence(page);
    await expectAccessible(page);
    await screenshot(page, 'coach-defeat-phone');
    const shared = await sharedLinkOf(page);
    await screenshot(page, 'coach-share-phone', false);

    const friend = await site.visit();
    await friend.goto(shared);
    await puzzlePanel(friend).waitFor();
    expect({ ...(await stateOf(friend)), ticket: null }).toEqual({ ...lost.state, ticket: null });
    expect(friend.url()).toBe(`${site.url()}/play`);
    await button(friend, /^(Front|Back)$/)
      .first()
      .click();
    await button(friend, 'Run menu').click();
    expect(await sharedLinkOf(friend)).toBe(shared);
  });

  it('of a ranked defeat names the run, and gives a stranger the same fight', async () => {
    const page = await site.visit();
    await page.goto('/play?start=arena');
    await showing(page);
    // With nothing in its satchels, a squad loses whatever the secret.
    for (const { uid } of goodsOf(await stateOf(page))) {
      await ware(page, uid).press('Enter');
      await page.keyboard.press('x');
      await ware(page, uid).waitFor({ state: 'detached' });
    }
    let before = await stateOf(page);
    while ((await fight(page)) === 'blessing') {
      await blessings(page).first().click();
      await showing(page);
      before = await stateOf(page);
    }
    expect(await sentence(page)).toMatch(/short|either way|Bad luck/);
    const shared = await sharedLinkOf(page);
    expect(shared).toBe(
      `${site.url()}/play?retry=${before.ticket.runId}&floor=${before.floorsWon + 1}`,
    );
    await page.keyboard.press('Escape');
    await screenshot(page, 'coach-defeat-ranked');

    const friend = await site.visit();
    await friend.goto(shared);
    await button(page, 'Try that fight again').dblclick();
    for (const one of [page, friend]) {
      await puzzlePanel(one).waitFor();
      const { ticket, ...state } = await stateOf(one);
      expect({ ...state, ticket: before.ticket }).toEqual(before);
      expect(ticket.mode).toBe('PRACTICE');
    }
  });

  it('says what is wrong with one that is cut, changed or made up, and saves nothing', async () => {
    const page = await site.visit();
    const forged = { ...lost.replay, ticket: { ...lost.replay.ticket, purse: 9_999 } };
    const newer = { ...lost.replay, ticket: { ...lost.replay.ticket, ruleset: 99 } };
    const changed = link.slice(0, 300) + (link[300] === 'A' ? 'B' : 'A') + link.slice(301);
    for (const [address, message] of [
      ['/play?retry=link', 'cut short or changed'],
      [changed, 'cut short or changed'],
      [`/play?retry=link#${packReplay(forged)}`, 'does not follow the rules'],
      [`/play?beat=link#${packReplay(newer)}`, 'needs a newer version'],
      [link.replace('#', '&floor=99#'), 'no such fight'],
      ['/play?retry=0b8c5d1e', 'names no verified run'],
      ['/play?beat=0b8c5d1e-0000-4000-8000-000000000000', 'names no verified run'],
      [link.slice(0, -40), 'cut short or changed'],
    ]) {
      await page.goto('about:blank');
      await page.goto(address);
      await page.getByRole('alert').getByText(message).waitFor();
    }
    expect(await savedRunsOf(page)).toEqual({});
    await expectAccessible(page);
    await screenshot(page, 'coach-link-cut');
    await page.goto(link);
    await puzzlePanel(page).waitFor();
  });

  it('leaves every run under way as it is, and asks before it replaces one', async () => {
    const page = await site.visit();
    await page.goto('/play?start=arena');
    await showing(page);
    await button(page, /^(Front|Back)$/)
      .first()
      .click();
    for (const seed of ['one', 'two']) {
      await page.goto(`/play?seed=${seed}`);
      await start(page);
    }
    const before = await savedRunsOf(page);

    await page.goto(link);
    await puzzlePanel(page).waitFor();
    const { ticket } = await saveOf(page);
    const withPuzzle = await savedRunsOf(page);
    expect(withPuzzle).toMatchObject(before);
    expect(Object.keys(withPuzzle)).toHaveLength(4);

    await page.goto(link);
    await puzzlePanel(page).waitFor();
    expect((await saveOf(page)).ticket).toEqual(ticket);

    await page.goto(link.replace('retry', 'beat'));
    await said(page, 'This replaces the Practice run that you played longest ago');
    expect(await savedRunsOf(page)).toEqual(withPuzzle);
    await screenshot(page, 'coach-asks');
  });
}
