import { describeInBrowser } from '../../src/index.js';
import { defeatWhere, fight, followHint, puzzlePanel, sentence } from './puzzles.js';
import { openAt, stateOf } from './saves.js';
import { button } from './table.js';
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

    await button(page, 'Try that fight again').click();
    await puzzlePanel(page).waitFor();
    expect((await stateOf(page)).members).toEqual(lost.state.members);
    await button(page, 'Hint').click();
    const movePointedAt = () => page.locator('[data-pointed]').click();
    expect(await followHint(page, movePointedAt)).toBe(1);
    await fight(page);
    await page.getByText('Solved: you won the fight.').waitFor();
    expect((await stateOf(page)).floorsWon).toBe(lost.state.floorsWon + 1);
  });
});
