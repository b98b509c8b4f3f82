import { resultOf } from '@chaosforge/engine';
import type { Page } from 'playwright-core';
import { describeInBrowser, screenshot } from '../../src/index.js';
import { marginMeter } from './puzzles.js';
import { movesOf, saveOf, stateOf } from './saves.js';
import { button, mouseOn, playOut, showing } from './table.js';
import { expectAccessible, siteForSuite } from './visit.js';

const RANKED_FLOORS = 3;

describeInBrowser('a ranked run', () => {
  const site = siteForSuite();

  async function start(): Promise<Page> {
    const page = await site.visit();
    await page.goto('/play?start=arena');
    await showing(page);
    return page;
  }

  async function onServer(page: Page) {
    const id = (await saveOf(page)).ticket.runId;
    const { run } = await site.graphql(
      'query ($id: ID!) { run(id: $id) { status actions keys } }',
      { id },
    );
    return run;
  }

  /** The server gets the next such request, and its reply is lost. */
  async function loseReply(page: Page, operation: string) {
    let lost = false;
    await page.route('**/graphql', async (route) => {
      if (lost || !route.request().postData()?.includes(operation)) return route.fallback();
      lost = true;
      await route.fetch();
      await route.abort();
    });
    return () => lost;
  }

  const swapRow = (page: Page) =>
    page
      .getByRole('group', { name: 'Knight' })
      .getByRole('button', { name: /^(Front|Back)$/ })
      .click();

  it('goes from the home page, by drag and drop, to its verdict, the board and its replay', async () => {
    const page = await site.visit();
    await page.goto('/');
    await expectAccessible(page);
    await screenshot(page, 'home');
    await page.getByRole('link', { name: 'Play now' }).click();
    await showing(page);
    await expectAccessible(page);
    await screenshot(page, 'play');
    expect(await marginMeter(page).count()).toBe(0);

    // The secret is the server's, so a run can go badly. A player would start another.
    let state = await playOut(page, mouseOn(page), RANKED_FLOORS);
    for (let tries = 0; state.floorsWon < RANKED_FLOORS && tries < 8; tries++) {
      await page.getByText('Verified by the server').waitFor();
      await button(page, 'Play again').click();
      await button(page, 'Start').click();
      state = await playOut(page, mouseOn(page), RANKED_FLOORS);
    }
    await page
      .getByRole('link', { name: /All time.*of 1/i })
      .first()
      .waitFor();
    expect(await page.getByText('is a bug').count()).toBe(0);
    await expectAccessible(page);
    await screenshot(page, 'result');

    await page.getByRole('link', { name: 'See the leaderboard' }).click();
    const replay = page.locator(`a[href="/runs/${state.ticket.runId}"]`).first();
    await page
      .getByRole('row')
      .filter({ hasText: resultOf(state).score.toLocaleString('en') })
      .first()
      .waitFor();
    await replay.click();
    await page.waitForURL(`/runs/${state.ticket.runId}`);
    await page.getByRole('region', { name: 'Shop' }).waitFor();
  }, 180_000);

  it('keeps unsent moves and their undo through a reload, and allows no undo past a draw', async () => {
    const page = await start();
    await swapRow(page);
    await swapRow(page);
    await button(page, 'Undo').click();
    await page.reload();
    await showing(page);
    expect((await onServer(page)).actions).toEqual([]);
    await button(page, 'Redo').click();
    const moves = await movesOf(page);
    expect(moves.map(({ row }) => row)).toEqual(['back', 'front']);

    await button(page, /^Reroll/).click();
    await showing(page);
    expect((await onServer(page)).actions).toEqual([...moves, { type: 'reroll' }]);
    expect(await button(page, 'Undo').getAttribute('aria-disabled')).toBe('true');
  });

  it('loses nothing when the replies to its start, a draw and its submission are lost', async () => {
    site.excuseNetwork();
    const page = await site.visit();
    const losses = await Promise.all(
      ['StartRun', 'AdvanceRun', 'SubmitRun'].map((name) => loseReply(page, name)),
    );
    await page.goto('/play?start=arena');
    await playOut(page, mouseOn(page), 1);
    await page.getByText('Verified by the server').waitFor();
    expect(losses.map((lost) => lost())).toEqual([true, true, true]);
    const { actions, moves } = await saveOf(page);
    expect((await onServer(page)).actions).toEqual([...actions, ...moves.flat()]);
  });

  it('keeps a draw and a submission that could not be sent, across a reload', async () => {
    site.excuseNetwork();
    const page = await start();
    const cut = () => page.route('**/graphql', (route) => route.abort());
    const mend = async () => {
      await page.getByText('keeps trying').waitFor();
      await page.reload();
      await page.getByText('keeps trying').waitFor();
      await page.unroute('**/graphql');
    };

    await cut();
    await button(page, /^Reroll/).click();
    await mend();
    await showing(page);
    expect((await onServer(page)).actions).toEqual([{ type: 'reroll' }]);

    await cut();
    await playOut(page, mouseOn(page), 0);
    expect((await onServer(page)).status).toBe('PLAYING');
    await mend();
    await page.getByText('Verified by the server').waitFor();
  });

  it('is followed by a second tab, move by move', async () => {
    const page = await start();
    const tab = await page.context().newPage();
    await tab.goto('/play');
    await showing(tab);
    await page.bringToFront();
    await swapRow(page);
    await tab
      .getByRole('group', { name: 'Knight' })
      .getByRole('button', { name: 'Back' })
      .waitFor();
    await button(tab, /^Reroll/).click();
    await showing(tab);
    await page.locator(`[data-reserve="${(await stateOf(tab)).reserve}"]`).waitFor();
    expect((await onServer(page)).actions).toHaveLength(2);
  });

  it('keeps its moves when Continue is pressed in a lobby that was opened before them', async () => {
    const page = await start();
    const lobby = await page.context().newPage();
    await lobby.goto('/play?start=practice');
    await button(lobby, 'Continue').waitFor();
    await swapRow(page);
    await button(lobby, 'Continue').click();
    for (const tab of [lobby, page])
      await tab
        .getByRole('group', { name: 'Knight' })
        .getByRole('button', { name: 'Back' })
        .waitFor();
    expect(await movesOf(page)).toHaveLength(1);
  });

  it('resumes on another device, and reloads the committed log after a conflict', async () => {
    const page = await site.visit();
    // With no socket this page hears nothing, and must learn of the other device by LOG_CONFLICT.
    await page.routeWebSocket('**/graphql', () => undefined);
    await page.goto('/play?start=arena');
    await showing(page);

    const other = await site.visit({
      storageState: { cookies: await page.context().cookies(), origins: [] },
    });
    await other.goto('/play');
    await button(other, 'Continue').click();
    await showing(other);
    await button(other, /^Reroll/).click();
    await showing(other);

    await swapRow(page);
    await button(page, 'Fight').click();
    await page.getByText('gone on elsewhere').waitFor();
    expect((await saveOf(page)).actions).toEqual([{ type: 'reroll' }]);
    expect((await stateOf(page)).offers).toEqual((await stateOf(other)).offers);
  });
});
