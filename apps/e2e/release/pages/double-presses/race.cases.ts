import { blessings } from '../../../test/browser/racers.js';
import { button, showing } from '../../../test/browser/table.js';
import { startRace } from '../racing.js';

export function raceCases(world, hurried) {
  it('rerolls, commits and leaves a race once', async () => {
    const player = await world.player();
    const { page, twice } = await hurried.visit(player);
    await page.goto(await startRace([player], { chapter: 5 }));
    await twice(/^Reroll/, 'advanceRun');
    await twice('Fight', 'commitRace');
    await showing(page, ['battle']);
    // A blessing comes to lie near Skip, and must not take its second press.
    await twice('Skip');
    await twice(blessings(page).first(), 'commitRace');
    await showing(page);
    await twice('Run menu');
    await twice('Leave the race');
    await twice(button(page, 'Leave the race').last(), 'leaveRace');
  });
}
