import { playPractice } from '@chaosforge/bots';
import { step } from '@chaosforge/engine';
import { drawKeys } from '@chaosforge/replay';
import { defeatOf, fatalFightOf, fightsOf } from '@chaosforge/review';
import type { Page } from 'playwright-core';
import { button, showing } from './table.js';

/** The first Practice run that a bot loses in the wanted way. Tuning cannot break a search. */
export function defeatWhere(wanted, chapter = 1) {
  for (let seed = 0; seed < 300; seed++) {
    const replay = playPractice({ chapter, policy: 'standard', seed: String(seed) });
    const keys = drawKeys(replay, replay.actions);
    const fight = fatalFightOf(fightsOf({ ...replay, keys }));
    if (!fight) continue;
    const defeat = defeatOf(fight.state);
    const rescued = defeat.rescue?.actions.reduce((now, one) => step(now, one).state, fight.state);
    const wins = rescued && step(rescued, { type: 'fight' }, keys.at(-1)).state.outcomes.at(-1).won;
    if (wanted({ ...defeat, wins, kinds: defeat.rescue?.moves.map(({ kind }) => kind) ?? [] }))
      return { replay, ...fight, ...defeat };
  }
  throw new Error('No run is lost that way.');
}

export const puzzlePanel = (page: Page) => page.getByRole('region', { name: 'Win this fight' });
export const marginMeter = (page: Page) => page.getByRole('region', { name: 'Margin' });
export const sentence = (page: Page) => page.locator('[data-defeat=done]').innerText();

/** What the hint says, once it has finished searching. */
export const hintStatus = (page: Page) =>
  page.locator('[data-hint]:not([data-hint=working])').getAttribute('data-hint');

/** Makes each move that the hint shows, and gives their number. */
export async function followHint(page: Page, move = () => button(page, 'Make this move').click()) {
  let moves = 0;
  for (; (await hintStatus(page)) === 'step'; moves++) {
    expect(moves).toBeLessThan(40);
    await move();
  }
  expect(await hintStatus(page)).toBe('wins');
  return moves;
}

export async function fight(page: Page) {
  await button(page, 'Fight').click();
  await button(page, 'Continue').click();
  return showing(page, ['blessing', 'ended']);
}
