import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import type { Page } from 'playwright-core';
import { describeInBrowser, screenshot } from '../../../src/index.js';
import { saveOf } from '../play/saves.js';
import { PHONE, expectAccessible, siteForSuite } from '../play/visit.js';
import { call, fileOf, playRanked, replayWhere, stageOf, verdictOf, watchFile } from './runs.js';

const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });
const narration = (page: Page) => page.locator('[data-narration]').textContent();
const timeline = (page: Page) => page.getByRole('slider', { name: 'Timeline' });

async function press(page: Page, ...keys: string[]) {
  for (const key of keys) await page.keyboard.press(key);
}

async function closeDialog(page: Page) {
  await press(page, 'Escape');
  await page.getByRole('dialog').waitFor({ state: 'detached' });
}

describeInBrowser('the replay theatre', () => {
  const site = siteForSuite();
  const clear = replayWhere(({ cleared }) => cleared);

  async function aPlayer() {
    const page = await site.visit();
    await call(page, 'mutation { createGuest { token } }');
    return page;
  }

  it('waits for a run’s verdict, then plays it, proves it, links to a hit and forks there', async () => {
    const player = await aPlayer();
    await call(player, 'mutation { setWatchable(watchable: false) { id } }');
    const run = await playRanked(player, { floors: 2 });
    const page = await site.visit();
    await page.goto(`/runs/${run.id}`);
    await page.getByRole('heading', { name: 'Still under way' }).waitFor();
    await screenshot(page, 'run-unfinished');
    await expectAccessible(page);
    await run.submit();
    await page.locator('[data-narration]', { hasText: /^(?!The run begins)/ }).waitFor();

    await press(page, 'Home', '.', '.', '.');
    const stage = await stageOf(page);
    await screenshot(page, 'theatre');
    await expectAccessible(page);

    await button(page, 'Verify it yourself').click();
    await page.getByText('Every check passed.').waitFor();
    expect(await page.locator('[data-status=passed]').count()).toBe(5);
    await closeDialog(page);

    const [download] = await Promise.all([
      page.waitForEvent('download'),
      page.getByRole('link', { name: 'Download' }).click(),
    ]);
    const replay = JSON.parse(readFileSync(await download.path(), 'utf8'));
    expect(replay.ticket.runId).toBe(run.id);

    await button(page, 'Link to this moment').click();
    await page.goto(await page.getByLabel('Address').inputValue());
    expect(await stageOf(page)).toBe(stage);

    await button(page, 'Take over from here').click();
    await button(page, 'Play on').click();
    await page.locator('[data-showing=shop]').waitFor();
    const before = replay.actions.slice(
      0,
      replay.actions.findIndex(({ type }) => type === 'fight'),
    );
    const { ticket, actions, moves } = await saveOf(page);
    expect([ticket.mode, ticket.runId, [...actions, ...moves.flat()]]).toEqual([
      'PRACTICE',
      'practice',
      before,
    ]);
  });

  it('says why an unknown, a rejected and a sealed run have no replay', async () => {
    const player = await aPlayer();
    const page = await site.visit();
    for (const id of ['00000000-0000-4000-8000-000000000000', 'nonsense']) {
      const response = await page.request.get(`/runs/${id}`);
      expect(response.status()).toBe(404);
      expect(await response.text()).toContain('NoSuchRun');
    }

    const cheat = await playRanked(player, { floors: 0 });
    await cheat.submit([{ type: 'sell', item: 999 }, { type: 'retreat' }]);
    await verdictOf(player, cheat.id);
    await page.goto(`/runs/${cheat.id}`);
    await page.getByText('Action 0 breaks the rules.').waitFor();

    // The Daily needs an account and the first seal.
    await call(
      player,
      'mutation { register(name: "Early Bird", password: "long enough") { token } }',
    );
    for (let cleared = false, tries = 0; !cleared && tries < 30; tries++) {
      const run = await playRanked(player);
      await run.submit();
      cleared = (await verdictOf(player, run.id)) === 'VERIFIED' && run.state.ending === 'victory';
    }
    const { chapter } = await call(player, '{ daily { chapter } }');
    const daily = await playRanked(player, { mode: 'DAILY', chapter, floors: 1 });
    await daily.submit();
    await player.goto(`/runs/${daily.id}`);
    await player.getByRole('heading', { name: 'Sealed until the day ends' }).waitFor();
    expect(await player.getByRole('slider').count()).toBe(0);
    await screenshot(player, 'run-sealed');

    await watchFile(page, clear);
    await button(page, 'Compare').click();
    await button(page, 'The record').click();
    await page.getByRole('columnheader', { name: 'Early Bird' }).waitFor();
  }, 120_000);

  it('lands, after rapid seeks on a slow machine, where stepping does', async () => {
    const page = await site.visit({ viewport: { width: 900, height: 640 } });
    await watchFile(page, clear);
    await press(page, 'Home', 'n', 'n', '.', '.', '.', '.');
    const time = await timeline(page).inputValue();
    await timeline(page).fill(String(Number(time) + 1));
    const stepped = await stageOf(page);

    const devtools = await page.context().newCDPSession(page);
    await devtools.send('Emulation.setCPUThrottlingRate', { rate: 4 });
    await timeline(page).evaluate(
      async (slider: HTMLInputElement, last) => {
        const { set } = Object.getOwnPropertyDescriptor(HTMLInputElement.prototype, 'value');
        const times = Array.from({ length: 20 }, (_, index) => (index * 1237) % Number(slider.max));
        for (const to of [...times, last]) {
          set.call(slider, to);
          slider.dispatchEvent(new Event('input', { bubbles: true }));
          await new Promise((done) => setTimeout(done));
        }
      },
      Number(time) + 1,
    );
    expect(await stageOf(page)).toBe(stepped);
  });

  it('steps, seeks from its logs, shows only battles, fills the screen and hides the outcome', async () => {
    const page = await site.visit({ reducedMotion: 'reduce' });
    await watchFile(page, clear);
    await press(page, 'ArrowRight');
    expect(await narration(page)).not.toBe('The run begins');
    await press(page, 'ArrowLeft');
    expect(await narration(page)).toBe('The run begins');
    const { width } = await timeline(page).boundingBox();
    await timeline(page).hover({ position: { x: width - 20, y: 10 } });
    expect(await page.locator('[data-peek]').textContent()).toMatch(/^Floor 10 · /);
    await screenshot(page, 'theatre-shop');
    await expectAccessible(page);

    const bosses = page.locator('[data-mark=boss]');
    expect(await bosses.count()).toBe(2);
    await press(page, 'h');
    await page.getByText(/^Cleared · Score/).waitFor({ state: 'detached' });
    expect([
      await bosses.count(),
      await page.getByRole('region', { name: 'Actions' }).getByRole('listitem').count(),
    ]).toEqual([0, 2]);
    expect(Number(await timeline(page).getAttribute('max'))).toBeLessThan(100);
    await press(page, 'h');

    await press(page, 'b', '+', '+', '+', 'k');
    expect(await narration(page)).toBe('Battle');
    expect(await page.getByLabel('Speed', { exact: true }).inputValue()).toBe('8');
    await page.getByText('Floor 2 · ').waitFor();
    await press(page, 'k', 'b');

    await page
      .getByRole('region', { name: 'Actions' })
      .getByRole('button', { name: /Takes/ })
      .first()
      .click();
    expect(await narration(page)).toMatch(/^Takes /);
    await page
      .getByRole('region', { name: 'Actions' })
      .getByRole('button', { name: /Battle/ })
      .first()
      .click();
    const meter = page.getByRole('region', { name: 'Damage meter' });
    const unhurt = await meter.textContent();
    await page
      .getByRole('region', { name: 'Battle log' })
      .getByRole('button', { name: /→/ })
      .nth(5)
      .click();
    expect(await meter.textContent()).not.toBe(unhurt);

    await press(page, 'f');
    await page.waitForFunction(() => document.fullscreenElement);
    expect((await page.getByRole('region', { name: 'Replay' }).boundingBox()).y).toBe(0);
    await press(page, 'f', 'End');
    await page.getByRole('heading', { name: 'Chapter cleared' }).waitFor();
  });

  it('takes a dropped file however it was saved, names what is wrong with a bad one, and compares two', async () => {
    const page = await site.visit({ reducedMotion: 'reduce' });
    const drop = (file: string | Buffer, name = '<b>mine</b>.cfreplay') =>
      page.evaluate(
        ([base64, named]) => {
          const content = Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0));
          const dataTransfer = new DataTransfer();
          dataTransfer.items.add(new File([content], named));
          document.body.dispatchEvent(
            new DragEvent('drop', { dataTransfer, bubbles: true, cancelable: true }),
          );
        },
        [Buffer.from(file).toString('base64'), name],
      );
    await page.goto('/runs/file');
    await button(page, 'Open a file').waitFor();
    await expectAccessible(page);

    const reordered = Object.fromEntries(Object.entries(clear).reverse());
    const resaved = `\ufeff${JSON.stringify(reordered, null, '\t').replaceAll('\n', '\r\n')}`;
    const wide = Buffer.from(resaved, 'utf16le');
    const files = { resaved, wide, bigEndian: Buffer.from(wide).swap16(), gzipped: gzipSync(wide) };
    const outcome = page.getByText(`Cleared · Score ${clear.result.score.toLocaleString('en')}`);
    for (const [name, file] of Object.entries(files)) {
      await drop(file, name);
      await page.getByRole('heading', { name, exact: true }).waitFor();
      expect(await outcome.count()).toBe(1);
    }
    const faults = {
      'not a Chaosforge replay': 'GIF89a',
      'a newer format': '{"format":99}',
      'too large': gzipSync(' '.repeat(5_000_000)),
    };
    for (const [cause, file] of Object.entries(faults)) {
      await drop(file);
      await page.getByRole('alert').getByText(cause).waitFor();
    }

    await drop(JSON.stringify({ ...clear, result: { ...clear.result, score: 999_999 } }));
    await page.getByRole('heading', { name: '<b>mine</b>.cfreplay' }).waitFor();
    await outcome.waitFor();
    await drop(JSON.stringify(clear).slice(0, 500));
    await page.getByText('The file is cut off or damaged.').waitFor();

    await button(page, 'Verify it yourself').click();
    await page.getByText('The file says that score is 999999').waitFor();
    await expectAccessible(page);
    await closeDialog(page);

    await button(page, 'Compare').click();
    const loss = replayWhere(({ cleared }) => !cleared);
    await page.getByRole('dialog').locator('input[type=file]').setInputFiles(fileOf(loss));
    const gap = (clear.result.score - loss.result.score).toLocaleString('en');
    await page
      .getByText(new RegExp(`This run leads from floor \\d+ on, and ends ${gap} ahead`))
      .waitFor();
    await screenshot(page, 'theatre-compare');
    await expectAccessible(page);
  });

  it('fits a phone, in Korean', async () => {
    const page = await site.visit({ ...PHONE, locale: 'ko' });
    await watchFile(page, clear);
    await button(page, '다음 타격').tap();
    await page.locator('canvas').waitFor();
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
    await screenshot(page, 'theatre-phone-ko');
    await expectAccessible(page);
  });
});
