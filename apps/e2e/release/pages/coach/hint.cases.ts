import { entryAt } from '@chaosforge/engine';
import { packReplay } from '@chaosforge/replay';
import type { Page } from 'playwright-core';
import { screenshot } from '../../../src/index.js';
import {
  defeatWhere,
  fight,
  followHint,
  hintStatus,
  puzzlePanel,
  sentence,
} from '../../../test/browser/puzzles.js';
import { movesOf, openAt, stateOf } from '../../../test/browser/saves.js';
import { button, showing, ware } from '../../../test/browser/table.js';
import { expectAccessible } from '../../../test/browser/visit.js';
import { said } from '../saves/steps.js';
import { SIZES } from '../tables.js';

async function sellAll(page: Page) {
  for (const [index, { satchel }] of (await stateOf(page)).members.entries()) {
    await page.keyboard.press(String(index + 1));
    for (const { item } of satchel) {
      await ware(page, item.uid).press('Enter');
      await page.keyboard.press('x');
      await ware(page, item.uid).waitFor({ state: 'detached' });
    }
  }
}

export function hintCases(site) {
  let repacked;
  beforeAll(() => {
    const packs = (kind) => ['give', 'shift', 'repack'].includes(kind);
    repacked = defeatWhere(({ wins, kinds }) => wins && kinds.length > 0 && kinds.every(packs));
  });

  async function openPuzzle({ replay }, options = {}) {
    const page = await site.visit(options);
    await page.goto(`/play?retry=link#${packReplay(replay)}`);
    await puzzlePanel(page).waitFor();
    return page;
  }

  it.each(Object.keys(SIZES))('marks a move on the table of a %s', async (size) => {
    const page = await openPuzzle(repacked, SIZES[size]);
    await screenshot(page, `coach-puzzle-${size}`, false);
    await page.keyboard.press('g');
    await page.keyboard.press('h');
    expect(await hintStatus(page)).toBe('step');
    await page.locator('[data-margin]').first().waitFor({ state: 'attached' });
    await expectAccessible(page);
    await screenshot(page, `coach-hint-${size}`, false);
    expect(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth)).toBe(
      true,
    );
    const pointed = Number(await page.locator('[data-pointed]').getAttribute('data-ware'));
    await followHint(page);
    expect((await movesOf(page))[0]).toMatchObject({ type: 'move', item: pointed });
    await fight(page);
    await said(page, 'Solved');
  });

  it('leads on from a table that the player has changed, after a reload too', async () => {
    const page = await openPuzzle(repacked);
    await page.keyboard.press('h');
    await hintStatus(page);
    const { satchel } = entryAt((await stateOf(page)).members, 0);
    await page.keyboard.press('1');
    await ware(page, satchel[0].item.uid).press('Enter');
    await page.keyboard.press('s');
    await button(page, /^(Front|Back)$/)
      .first()
      .click();
    await page.reload();
    expect(await movesOf(page)).toHaveLength(2);
    await button(page, 'Hint').click();
    await followHint(page);
    await fight(page);
    await said(page, 'Solved');
  });

  it('offers to start over when the win has been sold, and a lost try starts from the puzzle', async () => {
    const page = await openPuzzle(repacked);
    await sellAll(page);
    await button(page, 'Hint').click();
    expect(await hintStatus(page)).toBe('strayed');
    await button(page, /^Reroll/).click();
    await button(page, 'Start over').click();
    expect(await hintStatus(page)).toBe('step');
    expect({ ...(await stateOf(page)), ticket: null }).toEqual({ ...repacked.state, ticket: null });

    await button(page, 'Hide the hint').click();
    await sellAll(page);
    expect(await fight(page)).toBe('ended');
    await button(page, 'Try that fight again').click();
    await showing(page);
    expect((await stateOf(page)).members).toEqual(repacked.state.members);
  });

  it('says so when no win is found', async () => {
    const hopeless = defeatWhere(({ rescue, margin }) => !rescue && margin < 90);
    const page = await site.visit();
    await openAt(page, hopeless.replay);
    expect(await sentence(page)).toMatch(/% short\. .* no /);
    await button(page, 'Try that fight again').click();
    await button(page, 'Hint').click();
    expect(await hintStatus(page)).toBe('none');
  });
}
