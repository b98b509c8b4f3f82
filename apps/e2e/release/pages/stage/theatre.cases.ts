import { gzipSync } from 'node:zlib';
import { screenshot } from '../../../src/index.js';
import { inputOn } from '../../../test/browser/double-press.js';
import { button } from '../../../test/browser/table.js';
import { PHONE, expectAccessible } from '../../../test/browser/visit.js';
import { STILL, closeDialog, expectToFitPhone, narration, press, timeline } from './controls.js';
import { dressed, dropFile, fileOf, replayWhere, stageOf, watchFile } from '../runs.js';

export function theatreCases(site) {
  const clear = replayWhere(({ cleared }) => cleared);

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
        const times = Array.from({ length: 12 }, (_, index) => (index * 1237) % Number(slider.max));
        for (const to of [...times, last]) {
          set.call(slider, to);
          slider.dispatchEvent(new Event('input', { bubbles: true }));
          await new Promise((done) => setTimeout(done));
        }
      },
      Number(time) + 1,
    );
    await devtools.send('Emulation.setCPUThrottlingRate', { rate: 1 });
    expect(await stageOf(page)).toBe(stepped);
  });

  it('takes hotkeys from a Russian keyboard while the list of speeds has the focus', async () => {
    const page = await site.visit(STILL);
    await watchFile(page, clear);
    const speed = page.getByLabel('Speed', { exact: true });
    await speed.focus();
    const input = await inputOn(page);
    await input.strike('ю', Date.now() / 1000, 'Period');
    expect(Number(await timeline(page).inputValue())).toBeGreaterThan(0);
    await press(page, 'ArrowDown');
    expect(await speed.inputValue()).toBe('2');
  });

  it('steps, seeks from its logs, shows only battles, fills the screen and hides the outcome', async () => {
    const page = await site.visit(STILL);
    await watchFile(page, clear);
    await press(page, 'ArrowRight');
    expect(await narration(page).textContent()).not.toBe('The run begins');
    await press(page, 'ArrowLeft');
    expect(await narration(page).textContent()).toBe('The run begins');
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
    expect(await narration(page).textContent()).toBe('Battle');
    expect(await page.getByLabel('Speed', { exact: true }).inputValue()).toBe('8');
    await page.getByText('Floor 2 · ').waitFor();
    await press(page, 'k', 'b');

    await page
      .getByRole('region', { name: 'Actions' })
      .getByRole('button', { name: /Takes/ })
      .first()
      .click();
    expect(await narration(page).textContent()).toMatch(/^Takes /);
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
    const page = await site.visit(STILL);
    const drop = (file, name = '<b>mine</b>.cfreplay') => dropFile(page, file, name);
    await page.goto('/runs/file');
    await button(page, 'Open a file').waitFor();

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
      'cut off or damaged': JSON.stringify(clear).slice(0, 500),
      'too large': gzipSync(' '.repeat(5_000_000)),
    };
    for (const [cause, file] of Object.entries(faults)) {
      await drop(file);
      await page.getByRole('alert').getByText(cause).waitFor();
    }

    await drop(JSON.stringify({ ...clear, result: { ...clear.result, score: 999_999 } }));
    await page.getByRole('heading', { name: '<b>mine</b>.cfreplay' }).waitFor();
    await outcome.waitFor();

    await button(page, 'Verify it yourself').click();
    await page.getByRole('dialog').getByText('Score: the file says 999,999').waitFor();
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

  it('fits a phone in Korean, and shows the cosmetics in the ticket', async () => {
    const page = await site.visit({ ...PHONE, ...STILL, locale: 'ko' });
    const fetched = [];
    page.on('request', (request) => fetched.push(request.url()));
    await watchFile(page, clear);
    /** The first blow: on the stage, and in the satchels. */
    async function firstBlowIn(kind?: string) {
      if (kind) await dropFile(page, JSON.stringify(dressed(clear, [kind])), kind);
      await page.getByRole('heading', { name: kind, level: 1 }).waitFor();
      await button(page, '다음 타격').tap();
      const figure = page.locator('[data-origin=artifact] > span').first();
      return [await stageOf(page), await figure.evaluate((art) => getComputedStyle(art).filter)];
    }
    const plain = await firstBlowIn();
    expect(fetched.join()).not.toMatch(/skins\./);
    expect((await firstBlowIn('artifact'))[1]).not.toBe(plain[1]);
    expect((await firstBlowIn('member'))[0]).not.toBe(plain[0]);
    expect(fetched.join()).toMatch(/skins\./);
    await expectToFitPhone(page);
    await screenshot(page, 'theatre-phone-ko');
    await expectAccessible(page);
  });
}
