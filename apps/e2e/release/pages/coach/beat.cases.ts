import { readFileSync } from 'node:fs';
import { sampleRun } from '@chaosforge/bots/testing';
import { ALL_MODES, resultOf } from '@chaosforge/engine';
import { checkReplay, packReplay, readReplay, simulate } from '@chaosforge/replay';
import type { Page } from 'playwright-core';
import { chaosforge, eventually, screenshot } from '../../../src/index.js';
import { fight } from '../../../test/browser/puzzles.js';
import { blessings } from '../../../test/browser/racers.js';
import { panel } from '../../../test/browser/rooms.js';
import { openingWhere, saveOf, stateOf } from '../../../test/browser/saves.js';
import { button, showing } from '../../../test/browser/table.js';
import { expectAccessible, PHONE } from '../../../test/browser/visit.js';
import { aPlayer, call, playRanked, replayWhere, retreatAt, watchFile } from '../runs.js';
import { retreat, said } from '../saves/steps.js';

/** The run's score after each of its fights. */
function scoresOf(replay) {
  return replay.actions.flatMap(({ type }, index) =>
    type === 'fight'
      ? resultOf(simulate(replay, replay.actions.slice(0, index + 1)).state).score
      : [],
  );
}

const figuresIn = (part, name: string) =>
  part
    .locator(`[data-${name}]`)
    .evaluateAll((cells, key) => cells.map((cell) => Number(cell.dataset[key])), name);

async function downloadFrom(page: Page) {
  const downloading = page.waitForEvent('download');
  await button(page, 'Download').click();
  const path = await (await downloading).path();
  return { path, replay: readReplay(readFileSync(path)).replay };
}

export function beatCases(site) {
  it.each([
    ['desktop', {}],
    ['phone', PHONE],
  ])('plays a file’s tower from floor 1 beside its pace, on a %s', async (size, options) => {
    const replay = replayWhere(({ cleared }) => cleared);
    const [first, second] = scoresOf(replay);
    const page = await site.visit(options);
    await page.goto(`/play?beat=link#${packReplay(replay)}`);
    await showing(page);
    expect((await stateOf(page)).offers).toEqual(simulate(replay, []).state.offers);
    const pace = panel(page, 'Pace');
    expect(await figuresIn(pace, 'score')).toEqual([first]);

    await fight(page);
    const { score } = resultOf(await stateOf(page));
    expect(await figuresIn(pace, 'gap')).toEqual([score - first]);
    await screenshot(page, `coach-pace-blessing-${size}`);
    await blessings(page).first().click();
    await page.reload();
    await showing(page);
    expect(await figuresIn(pace, 'score')).toEqual([score, first, second]);
    await expectAccessible(page);
    await screenshot(page, `coach-pace-${size}`);
    await button(page, 'Every floor').click();
    expect(await page.getByRole('dialog').getByRole('row').count()).toBe(11);
    await page.keyboard.press('Escape');

    await retreat(page);
    await said(page, 'That run stays ahead.');
    await expectAccessible(page);
    await screenshot(page, `coach-ending-${size}`);
    await button(page, 'Compare').click();
    await page.getByRole('dialog').getByRole('columnheader', { name: 'The replay' }).waitFor();
  });

  it('says so when the run is beaten', async () => {
    const page = await site.visit();
    await page.goto(`/play?beat=link#${packReplay(retreatAt(openingWhere(Boolean)))}`);
    await fight(page);
    await retreat(page);
    await said(page, 'You beat that run.');
  });

  it('opens from a verified run under its player’s name, and gives a file that proves nothing', async () => {
    const mira = await aPlayer(site, 'Mira');
    const run = await playRanked(mira, { floors: 1 });
    await run.end();
    await eventually(async () => {
      const { status } = await call(mira, 'query ($id: ID!) { run(id: $id) { status } }', {
        id: run.id,
      });
      expect(status).toBe('VERIFIED');
    });
    const page = await site.visit({ reducedMotion: 'reduce' });
    await page.goto(`/runs/${run.id}`);
    await page.getByRole('link', { name: 'Beat this run' }).click();
    await panel(page, 'Pace').getByText('Mira').waitFor();
    await fight(page);
    if ((await stateOf(page)).phase !== 'ended') await retreat(page);

    const { path, replay } = await downloadFrom(page);
    expect(replay.result).toEqual(resultOf(await stateOf(page)));
    expect(replay.ticket).toMatchObject({
      mode: 'PRACTICE',
      runId: 'practice',
      playerId: 'practice',
    });
    expect((await chaosforge(['verify', path])).stdout).toContain('receipt not checked');
    const asked = await chaosforge(['verify', path, '--server', site.url(), '--json']);
    expect(JSON.parse(asked.stdout)).toMatchObject({ valid: false, code: 'NO_RECEIPT' });

    await page.getByRole('link', { name: 'Replay and review' }).click();
    await page.getByRole('heading', { name: 'Your Practice run' }).waitFor();
    await page.reload();
    await button(page, 'Verify it yourself').click();
    await page.locator('[data-status=passed]', { hasText: 'the stated result' }).waitFor();
    expect(await page.getByText('Every check passed.').count()).toBe(0);
    await page.keyboard.press('Escape');
    await screenshot(page, 'coach-replay');
    await page.getByRole('link', { name: 'Back to the result' }).click();
    await showing(page, ['ended']);
  });

  it.each(['CAMPAIGN', 'DAILY', 'DEPTHS', 'RACE'])(
    'ends a run of %s that was taken over with a sound replay of its own',
    async (mode) => {
      const page = await site.visit({ reducedMotion: 'reduce' });
      const original = sampleRun(ALL_MODES.indexOf(mode), 8);
      await watchFile(page, original);
      await page.keyboard.press('n');
      await button(page, 'Take over from here').click();
      await button(page, 'Play on').click();
      await panel(page, 'Pace').waitFor();
      await retreat(page);
      const { replay } = await downloadFrom(page);
      expect(checkReplay(replay)).toMatchObject({ valid: true });
      expect(replay.actions).toEqual([...(await saveOf(page)).actions, { type: 'retreat' }]);
      await button(page, 'Play again').waitFor();
    },
  );
}
