import {
  durabilityMaxOf,
  isBroken,
  isGear,
  isItem,
  goodsOf,
  type RunState,
} from '@chaosforge/engine';
import type { Locator, Page } from 'playwright-core';
import { describeInBrowser, screenshot } from '../../src/index.js';
import { momentWhere, openAt, stateOf } from '../../test/browser/saves.js';
import { offer, showing, ware } from '../../test/browser/table.js';
import { expectAccessible, siteForSuite } from '../../test/browser/visit.js';
import { crowdedMoment } from './crowd.js';
import { faultsIn, isInView } from './legibility.js';
import { opening, SIZES } from './tables.js';

const hasBroken = (state: RunState) => goodsOf(state).some((one) => isItem(one) && isBroken(one));

/** Each with the language to see it in. Spanish has the longest words. */
const TABLES = {
  'chapter-1': ['en', () => momentWhere((state) => state.phase === 'shop' && hasBroken(state))],
  'chapter-6': ['ja', () => opening('golf', 6)],
  'chapter-10': ['es', crowdedMoment],
};

/** The least of a card that must show above its buttons: its name and four lines. */
const CARD_HEIGHT_MIN = 130;

describeInBrowser('cards and sheets', () => {
  const site = siteForSuite();

  describe.each(Object.keys(TABLES))('of %s', (table) => {
    const [locale, make] = TABLES[table];
    let moment;

    it.each(Object.keys(SIZES))(
      'can all be read on a %s',
      async (size) => {
        const page: Page = await site.visit({ ...SIZES[size], locale, reducedMotion: 'reduce' });
        await openAt(page, (moment ??= make()));
        const state = await stateOf(page);
        const faults: string[] = [];
        const picture = (name: string) => screenshot(page, `cards-${table}-${size}-${name}`, false);
        const read = async (what: string, root: Locator) =>
          faults.push(...(await faultsIn(root)).map((fault) => `${what}: ${fault}`));
        const see = async (what: string, element: Locator) =>
          (await isInView(element)) || faults.push(`${what} is out of view`);
        const press = (control: Locator) => control.dispatchEvent('click');
        const sheet = page.locator('[data-region=table] section:has(> [role=group][tabindex])');
        const dialog = page.getByRole('dialog');

        async function readDialog(what: string) {
          await read(what, dialog);
          await picture(what);
          await page.keyboard.press('Escape');
          await dialog.waitFor({ state: 'detached' });
        }

        async function readSheet(what: string) {
          const card = sheet.getByRole('group');
          await read(what, sheet);
          const { shown, whole } = await card.evaluate((node) => ({
            shown: node.clientHeight,
            whole: node.scrollHeight,
          }));
          if (shown < Math.min(whole, CARD_HEIGHT_MIN))
            faults.push(`${what}: crushed to ${shown} px`);
          await see(`${what}: the sheet`, sheet);
          await see(`${what}: the destination`, sheet.getByRole('status').locator('..'));
          const aimed = page.locator('[data-drop=satchel]:has([data-ghost])');
          const satchel = (await aimed.count()) > 0 ? aimed : page.locator('[data-drop=satchel]');
          await see(`${what}: the satchel`, satchel.first());
        }

        await picture('table');
        for (const region of ['shop', 'squad', 'foes'])
          await read(region, page.locator(`[data-region=${region}]`));
        const fight = page.locator('[aria-keyshortcuts=F]');
        await read('orders', fight.locator('..'));
        await see('Fight', fight);
        expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(
          page.viewportSize().width,
        );

        const tips = await page.locator('[data-region=foes] button').all();
        for (const [index, foe] of [
          ...tips,
          page.locator('[data-region=squad] [role=group] button').first(),
        ].entries()) {
          await press(foe);
          const tip = page.getByRole('tooltip');
          await read(`tip ${index}`, tip);
          const { y, height } = await tip.boundingBox();
          if (y < 0 || y + height > page.viewportSize().height)
            faults.push(`tip ${index} is cut off`);
          if (foe === tips.at(-1)) await picture('boss');
        }
        await page.keyboard.press('Escape');

        for (const [place, on] of state.offers.entries()) {
          if (!on) continue;
          const what = `offer ${place}`;
          await press(offer(page, place));
          const name = await sheet.getByRole('group').getAttribute('aria-label');
          if (!(await offer(page, place).innerText()).includes(name))
            faults.push(`${what} is unnamed`);
          if (!(await sheet.getByRole('status').innerText())) faults.push(`${what} goes nowhere`);
          await readSheet(what);
          if (place === 0 || place === state.offers.length - 2) await picture(`offer-${place}`);
          if ((await sheet.locator('[aria-keyshortcuts=M]').count()) > 0) {
            await page.keyboard.press('m');
            await readDialog(`partners-${on.spec.kind}`);
          }
          if ((await sheet.count()) > 0) await page.keyboard.press('Escape');
          await sheet.waitFor({ state: 'detached' });
        }

        // Broken and worn things have the most buttons, so each member's most worn are taken up.
        const wearOf = (item) =>
          item.wear / (durabilityMaxOf(item) ?? 1) + Number(isGear(item.spec));
        for (const [member, { satchel }] of state.members.slice(0, 5).entries()) {
          const items = satchel.map(({ item }) => item).sort((a, b) => wearOf(b) - wearOf(a));
          for (const { uid, spec } of new Set([items[0], items.at(-1)])) {
            await page.keyboard.press(String((member + 1) % 10));
            await press(ware(page, uid));
            await readSheet(spec.id);
            if (member === 0 && uid === items[0].uid) {
              await picture('item');
              if (locale === 'en') await expectAccessible(page);
            }
            await page.keyboard.press('Escape');
            await sheet.waitFor({ state: 'detached' });
          }
        }

        const dialogs = {
          o: 'overview',
          ...(state.ticket.chapter > 1 && { u: 'workbench' }),
          ...(hasBroken(state) && { a: 'repairs' }),
        };
        for (const [key, what] of Object.entries(dialogs)) {
          await page.keyboard.press(key);
          await readDialog(what);
        }

        await page.keyboard.press('f');
        const verdict = page.locator('[data-verdict]');
        await read('verdict', verdict);
        await picture('verdict');
        await see('Continue', verdict.getByRole('button').first());
        await press(verdict.getByRole('button').first());
        if ((await showing(page, ['blessing', 'ended'])) === 'blessing') {
          await read('blessings', page.locator('[data-showing]'));
          await picture('blessings');
        }
        expect(faults).toEqual([]);
      },
      180_000,
    );
  });
});
