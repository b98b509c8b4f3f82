import { playPractice } from '@chaosforge/bots';
import type { Page } from 'playwright-core';
import { describeInBrowser, screenshot } from '../../../src/index.js';
import { siteForSuite } from '../../../test/browser/visit.js';
import { aPlayer, playRanked, watchFile } from '../runs.js';
import { STILL, narration, press } from './controls.js';

/** What is of the scene and does not lie wholly above the controls, and tools that are out of view. */
function outOfView(page: Page) {
  return page.evaluate(() => {
    const boxOf = (element) => element.getBoundingClientRect();
    const controls = boxOf(document.querySelector('[aria-label="Replay controls"]'));
    const scene = document.querySelectorAll(
      '[data-fitted] :is([role=group], [aria-label=Stash], [aria-label=Satchels], canvas, button:disabled)',
    );
    const tools = [...document.querySelectorAll('button')].filter(({ textContent }) =>
      /^ ?(Verify|Keys)/.test(textContent),
    );
    const outside = (bottom) => (element) => {
      const box = boxOf(element);
      return box.top < 0 || box.bottom > bottom + 1 || box.left < 0 || box.right > innerWidth;
    };
    const cutOff = [
      ...[...scene].filter(outside(controls.top)),
      ...tools.filter(outside(innerHeight)),
    ];
    const names = cutOff.map((element) => element.ariaLabel ?? element.textContent);
    return scene.length > 0 && controls.bottom <= innerHeight + 1 ? names : ['everything'];
  });
}

/** Goes through the shop, the battle and the blessings of the floor that is on show. */
async function expectFloorInView(page: Page, name: string) {
  const expectInView = async (scene: string) => {
    await screenshot(page, `fit-${name}-${scene}`, false);
    expect([scene, await outOfView(page)]).toEqual([scene, []]);
  };
  await expectInView('shop');
  await press(page, '.');
  await page.locator('canvas').waitFor();
  await expectInView('battle');
  await press(page, 'ArrowRight');
  await narration(page).getByText('Three blessings on offer').waitFor();
  await expectInView('blessing');
}

describeInBrowser('the theatre', () => {
  const site = siteForSuite();
  const sized = (width: number, height: number) =>
    site.visit({ ...STILL, viewport: { width, height } });

  it.each([
    [1366, 768],
    [1366, 650],
    [1920, 1080],
  ])('shows the stash, the satchels and the tools in a window of %i×%i', async (width, height) => {
    const page = await sized(width, height);
    await watchFile(page, playPractice({ chapter: 5, policy: 'expert', seed: 'fit' }));
    await press(page, 'End', 'p', 'p');
    await expectFloorInView(page, `${width}x${height}`);
  });

  it('shows whole satchels in a frame of 956×532', async () => {
    const player = await aPlayer(site, 'Framed');
    // The server's secret can deal a run that wins no floor.
    let run;
    do {
      run = await playRanked(player, { floors: 4 });
      await run.end();
      await run.verdict();
    } while (run.state.floorsWon < 2);
    const page = await sized(956, 532);
    await page.goto(`/runs/${run.id}/embed`);
    await narration(page).waitFor();
    await press(page, 'End', 'p', 'p');
    await expectFloorInView(page, 'frame');
  });
});
