import { screenshot } from '../../../src/index.js';
import { momentWhere, openAt, openingWhere } from '../../../test/browser/saves.js';
import { button } from '../../../test/browser/table.js';
import { PHONE, expectAccessible } from '../../../test/browser/visit.js';
import { STILL, expectToFitPhone } from './controls.js';
import { dressed, dropReplay, replayWhere, stageOf, watchFile } from '../runs.js';

const SETTINGS = 'chaosforge.battle';
const FIGHT = { type: 'fight' };

export function battleCases(site) {
  /** Opens the play page just after a fight that has not been watched. */
  async function watch(moment, { settings = '{}', ...options } = {}) {
    const page = await site.visit(options);
    await page.addInitScript(
      ([key, text]) => localStorage.setItem(key, text),
      [SETTINGS, settings],
    );
    await openAt(page, { ...moment, actions: [...moment.actions, FIGHT] }, { seen: false });
    return page;
  }

  const lastFightOf = (replay) => ({ ...replay, actions: replay.actions.slice(0, -1) });
  const clear = replayWhere(({ cleared }) => cleared);

  it('plays on the stage, pauses, skips to its report, and goes on', async () => {
    const page = await watch(lastFightOf(dressed(clear, ['satchel'])));
    await page.waitForFunction(() =>
      document.querySelector('[style*="--pulse: 1.0"], [style*="--pulse: 0.9"]'),
    );
    await page.locator('canvas').waitFor();
    await page.keyboard.press('Space');
    await button(page, 'Play').waitFor();
    expect(await page.locator('[data-wearing~=satchel]').getByLabel('Satchels').count()).toBe(1);
    const paused = await stageOf(page);
    await screenshot(page, 'battle');
    expect(await stageOf(page)).toBe(paused);

    await page.keyboard.press('s');
    await page.getByRole('heading', { name: 'Victory' }).waitFor();
    await page
      .getByText(/^\+[\d,]+ Ochl condensed$/)
      .first()
      .waitFor();
    expect(await stageOf(page)).not.toBe(paused);
    await screenshot(page, 'battle-report');
    await expectAccessible(page);

    const log = page.getByRole('region', { name: 'Battle log' });
    await log.getByLabel('Show').selectOption('Turning points');
    expect((await log.getByRole('listitem').allTextContents()).join()).not.toMatch(/-\d/);
    await log.getByRole('button', { name: /Phase two/ }).click();
    await button(page, 'Continue').waitFor({ state: 'detached' });

    await button(page, 'Skip').click();
    await page.locator(':focus', { hasText: 'Continue' }).waitFor();
    await page.keyboard.press('Enter');
    await page.locator('[data-showing=ended]').waitFor();
  });

  it('remembers its speed, volume, mute and skip, and starts no Pixi when always skipped', async () => {
    const opening = openingWhere(() => true);
    const first = await watch(opening);
    await first.getByLabel('Volume').fill('20');
    await first.keyboard.press('4');
    await first.keyboard.press('m');
    await first.getByLabel('Always skip').check();
    const settings = await first.evaluate((key) => localStorage.getItem(key), SETTINGS);

    const page = await watch(opening, { settings });
    await button(page, 'Continue').waitFor();
    expect(await page.getByRole('radio', { name: '4×' }).isChecked()).toBe(true);
    await button(page, 'Mute').click();
    expect(await page.getByLabel('Volume').inputValue()).toBe('20');
    expect(await page.locator('canvas').count()).toBe(0);
  });

  it('sounds its blows unless it is muted', async () => {
    const page = await watch(
      momentWhere(({ floorsWon, phase }) => floorsWon === 1 && phase === 'shop'),
      { settings: '{"speed":4,"alwaysSkip":true,"muted":true}' },
    );
    await page.evaluate(() => {
      const { start } = AudioBufferSourceNode.prototype;
      window.sounds = 0;
      AudioBufferSourceNode.prototype.start = function () {
        window.sounds++;
        start.call(this);
      };
    });
    await button(page, 'Watch again').click();
    await page.getByText(/^[3-9] s$/).waitFor();
    expect(await page.evaluate(() => window.sounds)).toBe(0);
    await page.keyboard.press('s');
    await page.keyboard.press('m');
    await button(page, 'Watch again').click();
    await page.waitForFunction(() => window.sounds > 1);
  });

  it('names the main cause of a defeat, in Korean on a phone with reduced motion', async () => {
    const unarmed = openingWhere(() => true, {
      squad: [{ position: 'ochler', talent: 100, special: false }],
    });
    const page = await watch(
      { ...unarmed, actions: [{ type: 'sell', item: 1 }] },
      { ...PHONE, locale: 'ko', reducedMotion: 'reduce' },
    );
    await page.locator('canvas').waitFor();
    await button(page, '건너뛰기').tap();
    await page.getByText('1명이 쓸 수 있는 무기 없이 싸웠습니다').waitFor();
    await expectToFitPhone(page);
    await screenshot(page, 'battle-defeat-phone-ko');
    await expectAccessible(page);
  });

  it('leaves nothing behind after fifty battles and ten changes of page', async () => {
    const page = await site.visit({ ...STILL, viewport: { width: 800, height: 600 } });
    await watchFile(page, clear);
    const devtools = await page.context().newCDPSession(page);
    await devtools.send('Performance.enable');

    /** Shows ten battles, then leaves the theatre and comes back. */
    async function round() {
      await page.keyboard.press('Home');
      await page.keyboard.press('b');
      for (let battle = 0; battle < 10; battle++) {
        await page.keyboard.press('ArrowRight');
        await page.waitForFunction(() => !!document.querySelector('canvas'));
      }
      await page.evaluate(() => document.querySelector<HTMLElement>('a[href="/credits"]').click());
      await page.waitForURL('/credits');
      await page.goBack();
      await dropReplay(page, clear);
      await page.keyboard.press('Home');
      await page.waitForFunction(() => !document.querySelector('canvas'));
      for (let sweep = 0; sweep < 2; sweep++) await devtools.send('HeapProfiler.collectGarbage');
      const { metrics } = await devtools.send('Performance.getMetrics');
      return Object.fromEntries(metrics.map(({ name, value }) => [name, value]));
    }

    const first = await round();
    let last = first;
    for (let rounds = 0; rounds < 5; rounds++) last = await round();
    // One node or listener lost in each battle would come to fifty.
    expect(last.Nodes - first.Nodes).toBeLessThan(25);
    expect(last.JSEventListeners - first.JSEventListeners).toBeLessThan(25);
  }, 180_000);
}
