import { createPolicy } from '@chaosforge/bots';
import { AbandonRun } from '@chaosforge/client/runs';
import type { Page } from 'playwright-core';
import { eventually, Program, screenshot } from '../../../src/index.js';
import { stateOf } from '../../../test/browser/saves.js';
import { button, buyByDrag, purchaseIn, showing } from '../../../test/browser/table.js';
import { PHONE, expectAccessible } from '../../../test/browser/visit.js';
import { closeDialog, expectToFitPhone, narration, press, runCards, STILL } from './controls.js';
import { frontDoor } from './front-door.js';
import { aPlayer, call, playRanked } from '../runs.js';

/** Whatever stands at the table: each ware by its serial number. */
const waresOn = (page: Page) =>
  page
    .locator('[data-ware]')
    .evaluateAll((wares) => wares.map(({ dataset }) => dataset.ware).sort());

export function liveCases(site, env) {
  let secondApi, door;

  beforeAll(async () => {
    secondApi = new Program('apps/api/dist/main.js', [], { ...env, CHAOSFORGE_PORT: '0' });
    door = await frontDoor({ pages: site.url(), api: await secondApi.prints(/"url":"([^"]+)"/) });
  });
  afterAll(() => {
    door.close();
    return secondApi.stop();
  });

  /** Players reach the first API process, and spectators only the second. */
  const aSpectator = (options = {}) => site.visit({ baseURL: door.url, ...options });

  it('find a run that another page plays, and follow it over a lost connection to its verdict', async () => {
    site.excuseNetwork();
    const player = await aPlayer(site, 'Streamer');
    await player.goto('/play?start=arena');
    await showing(player);

    const page = await aSpectator();
    await page.goto('/live');
    await runCards(page)
      .filter({ hasText: /Floor 1.*Streamer.*Not yet verified/ })
      .click();
    await page.getByText('1 watching').waitFor();
    expect(await narration(page).textContent()).toBe('The run begins');

    const opening = await stateOf(player);
    const purchase = purchaseIn(opening);
    if (purchase) await buyByDrag(player, opening, purchase);
    await button(player, /^Reroll/).click();
    await narration(page).getByText('Rerolls the shop').waitFor();
    expect(await waresOn(page)).toEqual(await waresOn(player));
    await screenshot(page, 'live-run');
    await expectAccessible(page);

    door.cut();
    await page.getByText('Reconnecting…').waitFor();
    await button(player, 'Fight').click();
    await button(player, 'Continue').click();
    door.mend();
    await page.locator('canvas').waitFor();
    await press(page, 'End');
    expect(await page.getByText('Reconnecting…').count()).toBe(0);

    const { ticket } = opening;
    if ((await showing(player, ['blessing', 'ended'])) !== 'ended')
      await call(player, AbandonRun, { runId: ticket.runId });
    await eventually(async () => {
      await press(page, 'End');
      expect(await button(page, 'Verify it yourself').count()).toBe(1);
    }, 30_000);
    await button(page, 'Verify it yourself').click();
    await page.getByText('Every check passed.').waitFor();
    const { result } = await call(
      player,
      'query ($id: ID!) { run(id: $id) { result { score } } }',
      { id: ticket.runId },
    );
    await page.getByText(`· Score ${result.score.toLocaleString('en')}`).waitFor();
    expect(await page.getByText('Not yet verified').count()).toBe(0);
  });

  it('are counted over both processes, and are shut out when the player says so', async () => {
    const player = await aPlayer(site, 'Shy');
    const run = await playRanked(player, { floors: 1 });
    const [far, near] = [await aSpectator(), await site.visit({ ...PHONE, locale: 'ko' })];
    await far.goto('/live/tv');
    await narration(far).waitFor();
    await far.getByRole('heading', { name: 'Shy' }).waitFor();
    await press(far, 'Home');
    await near.goto('/live');
    const card = runCards(near).filter({ hasText: 'Shy' });
    await card.waitFor();
    await expectToFitPhone(near);
    await screenshot(near, 'live-phone-ko');
    await expectAccessible(near);
    await card.tap();
    await far.getByText('2 watching').waitFor();
    await near.getByText('2명 관전 중').waitFor();
    await press(near, 'k');
    await expectToFitPhone(near);
    await screenshot(near, 'live-run-phone-ko');

    await player.goto('/account');
    await player.getByRole('switch', { name: 'Let others watch me play', checked: true }).click();
    await near.getByText('이 시련은 실시간으로 볼 수 없습니다.').waitFor();
    await narration(far).waitFor({ state: 'detached' });
    await player.goto('/live');
    await player.getByText('Nobody is playing just now.').waitFor();
    await player.getByRole('switch', { checked: false, disabled: false }).waitFor();

    await run.end();
    await near.getByText('검증됨').waitFor();
    await narration(near).waitFor();
  });

  it('are told nothing of an ending that they have not come to', async () => {
    const player = await aPlayer(site, 'Runaway');
    const run = await playRanked(player, { floors: 0 });
    const page = await aSpectator(STILL);
    await page.goto(`/runs/${run.id}`);
    await narration(page).waitFor();
    await press(page, 'k');
    const before = await page.getByRole('main').innerText();

    const { state } = await run.play(createPolicy('standard', run.id), {
      until: ({ floorsWon }) => floorsWon >= 2,
    });
    await run.end(state.phase === 'ended' ? [] : [{ type: 'retreat' }]);
    await page.waitForFunction(() =>
      performance.getEntriesByType('resource').some(({ name }) => name.endsWith('/replay')),
    );
    await page.evaluate(async () => {
      for (let frame = 0; frame < 10; frame++) await new Promise(requestAnimationFrame);
    });
    const uncounted = (text: string) => text.replace(/\d+ watching/, '');
    expect(uncounted(await page.getByRole('main').innerText())).toBe(uncounted(before));

    await press(page, 'End');
    await page.getByText(/· Score [\d,]+/).waitFor();
    await button(page, 'Verify it yourself').waitFor();
  });

  it('on TV stay with a player who shops, and with whatever they have opened', async () => {
    site.excuseNetwork();
    const [slow, next] = [await aPlayer(site, 'Slow'), await aPlayer(site, 'Next')];
    const run = await playRanked(slow, { floors: 0 });
    const page = await aSpectator(STILL);
    await page.clock.install();
    await page.goto('/live/tv');
    await narration(page).waitFor();
    const other = await playRanked(next, { floors: 0 });
    const showing = () => page.getByRole('link', { name: 'This run’s page' }).getAttribute('href');
    async function letPass(seconds: number) {
      for (let gone = 0; gone < seconds; gone += 8) await page.clock.fastForward(8_000);
    }
    await page.waitForResponse(async (reply) =>
      (await reply.text().catch(() => '')).includes(other.id),
    );

    await letPass(120);
    expect(await showing()).toBe(`/runs/${run.id}`);
    await button(page, 'Report').click();
    await page.getByRole('dialog').waitFor();
    await letPass(120);
    expect(await showing()).toBe(`/runs/${run.id}`);
    await closeDialog(page);
    await letPass(8);
    await page.getByRole('heading', { name: 'Next' }).waitFor();
    await Promise.all([run.abandon(), other.abandon()]);
  });

  it('are told where a live log breaks the rules', async () => {
    const cheat = await aPlayer(site, 'Cheat');
    const run = await playRanked(cheat, { floors: 0 });
    const page = await aSpectator();
    await page.goto(`/runs/${run.id}`);
    await narration(page).waitFor();
    const actions = [{ type: 'sell', item: 999 }, { type: 'reroll' }];
    await run.advance(actions);
    await page.getByText('Action 0 of this log breaks the rules').waitFor();
    await run.abandon();
    await page.getByRole('alert').getByText('Rejected').waitFor();
    expect(await narration(page).textContent()).toBe('The run begins');
  });
}
