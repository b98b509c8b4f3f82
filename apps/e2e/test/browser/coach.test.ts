import { marginsOf } from '@chaosforge/review';
import type { Page } from 'playwright-core';
import { aPlayer, call } from '../../release/pages/runs.js';
import { describeInBrowser, screenshot } from '../../src/index.js';
import { defeatWhere, fight, followHint, marginMeter, puzzlePanel, sentence } from './puzzles.js';
import { hostRoom } from './rooms.js';
import { openAt, openingWhere, stateOf } from './saves.js';
import { button, showing } from './table.js';
import { siteForSuite } from './visit.js';

describeInBrowser('the review on the play screen', () => {
  const site = siteForSuite();

  it('goes from a defeat, through the hint, to a win', async () => {
    const lost = defeatWhere(
      ({ margin, wins, kinds }) => margin < 100 && wins && `${kinds}` === 'row',
    );
    const page = await site.visit();
    await openAt(page, { ...lost.replay, actions: lost.replay.actions.slice(0, -1) });
    expect(await fight(page)).toBe('ended');
    expect(await sentence(page)).toMatch(
      new RegExp(`^${100 - lost.margin}% short\\. With the .* row you win \\d+ times in 10\\.`),
    );
    await screenshot(page, 'coach-defeat');

    await button(page, 'Try that fight again').click();
    await puzzlePanel(page).waitFor();
    expect((await stateOf(page)).members).toEqual(lost.state.members);
    await button(page, 'Hint').click();
    const movePointedAt = async () => {
      await screenshot(page, 'coach-hint-row');
      await page.locator('[data-pointed]').click();
    };
    expect(await followHint(page, movePointedAt)).toBe(1);
    await fight(page);
    await page.getByText('Solved: you won the fight.').waitFor();
    expect((await stateOf(page)).floorsWon).toBe(lost.state.floorsWon + 1);
  });

  it('shows the margin in Practice, and nothing for an open decision of a ranked run or a race', async () => {
    const page = await aPlayer(site, 'Mira');
    await openAt(page, openingWhere(Boolean));
    await button(page, 'Show the margin').click();
    await page.reload();
    const { margin } = marginsOf(await stateOf(page));
    await page.locator(`[data-margin="${margin}"]`).first().waitFor();

    await page.goto('/play?start=arena');
    await expectNoReview(page);
    expect(page.workers()).toEqual([]);

    const { openRun } = await call(page, '{ me { openRun { id } } }');
    await call(page, 'mutation ($id: ID!) { abandonRun(runId: $id) { id } }', openRun);
    const room = await hostRoom([page]);
    await room.addBot('standard');
    await room.start();
    await page.goto(room.path);
    await expectNoReview(page);
  });
});

async function expectNoReview(page: Page) {
  await showing(page);
  await page.keyboard.press('h');
  await page.keyboard.press('?');
  await page.getByRole('dialog').waitFor();
  expect(await marginMeter(page).count()).toBe(0);
  expect(await page.locator('body').innerText()).not.toMatch(/margin|hint|puzzle/i);
}
