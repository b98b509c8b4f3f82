import { currentRuleset as rules } from '@chaosforge/content';
import {
  countCells,
  fits,
  goodsOf,
  isBroken,
  isItem,
  priceOf,
  promotionRefusal,
  fusionOf,
  type RunState,
} from '@chaosforge/engine';
import { describeInBrowser, screenshot } from '../../src/index.js';
import { momentWhere, movesOf, openAt, openingWhere, stateOf } from '../../test/browser/saves.js';
import {
  button,
  cell,
  grabOffer,
  moveTo,
  offer,
  option,
  pointIn,
  showing,
  ware,
} from '../../test/browser/table.js';
import { expectAccessible, siteForSuite } from '../../test/browser/visit.js';

const placeOf = (state: RunState, id: string) => state.offers.findIndex((on) => on?.spec.id === id);
const RICH = { purse: 5_000 };

describeInBrowser('packing with a mouse', () => {
  const site = siteForSuite();

  async function open(moment) {
    const page = await site.visit();
    await openAt(page, moment);
    // An item is drawn larger while it settles, so a cell's centre is then another point of it.
    await page.waitForFunction(() =>
      document
        .getAnimations()
        .every(({ effect }) => effect.getComputedTiming().endTime === Infinity),
    );
    return { page, state: await stateOf(page) };
  }

  it('keeps the grab point, turns by R, right-click and wheel, and stashes what is in the way', async () => {
    const { page } = await open(openingWhere(() => true));
    const [sword] = (await stateOf(page)).members[0].satchel;
    const ghost = (kind: string) => page.locator(`[data-ghost=${kind}]`).count();

    // The sword lies on three cells of the first column, and is taken by the last of them.
    await moveTo(page, await pointIn(cell(page, { member: 0, x: 0, y: 2 })));
    await page.mouse.down();
    const target = await pointIn(cell(page, { member: 0, x: 2, y: 3 }));
    await moveTo(page, target);
    const held = await pointIn(page.locator('[data-dragged]'), 0.5, 2.5 / 3);
    expect(Math.hypot(held.x - target.x, held.y - target.y)).toBeLessThan(3);
    expect(await ghost('free')).toBe(3);
    await page.mouse.up();
    expect(await movesOf(page)).toEqual([
      { type: 'move', item: sword.item.uid, to: { member: 0, x: 2, y: 1, turns: 0 } },
    ]);

    await page.mouse.down();
    await moveTo(page, await pointIn(cell(page, { member: 1, x: 2, y: 0 })));
    await page.keyboard.press('r');
    await page.mouse.down({ button: 'right' });
    await page.mouse.up({ button: 'right' });
    await page.mouse.wheel(0, 100);
    await page.getByText('Goes to the stash: Sling').waitFor();
    await page.locator('[data-ghost=taken]').nth(1).waitFor();
    expect(await ghost('free')).toBe(1);
    await screenshot(page, 'play-dragging');
    await page.mouse.up();
    const { members, stash } = await stateOf(page);
    expect(members[1].satchel).toMatchObject([
      { x: 0, y: 0, turns: 3, item: { uid: sword.item.uid } },
    ]);
    expect(stash.map(({ spec }) => spec.id)).toEqual(['sling']);
    await page.getByText('No working weapon: Knight').waitFor();
  });

  it('asks before it merges, sells on a drop in the shop, and says why it refuses', async () => {
    const { page, state } = await open(
      openingWhere((run) => placeOf(run, 'short_sword') >= 0, { purse: 4 }),
    );
    const place = placeOf(state, 'short_sword');
    const dropOnTwin = async () => {
      await grabOffer(page, state, place);
      await moveTo(page, await pointIn(ware(page, 1)));
      await page.mouse.up();
    };
    await dropOnTwin();
    await page.getByRole('dialog').getByText('Short Sword II').waitFor();
    await button(page, 'Cancel').click();
    expect(await movesOf(page)).toEqual([]);
    await dropOnTwin();
    await page
      .getByRole('dialog')
      .getByRole('button', { name: /^Merge/ })
      .click();
    expect(await movesOf(page)).toEqual([{ type: 'buyMerge', offer: place, into: 1 }]);

    await offer(page, place === 0 ? 1 : 0).click();
    await option(page, /^Buy to stash/).click();
    await page.getByRole('alert').getByText('Not enough Ochl.').waitFor();
    await page.keyboard.press('Escape');

    // The focus goes back to the offer, whose tip would replace one that had opened before it.
    await page.getByRole('tooltip').waitFor();
    await ware(page, 1).hover();
    expect(await page.getByRole('tooltip').filter({ hasText: 'Short Sword' }).innerText()).toMatch(
      /Damage a second[^]*Upkeep[^]*Breaks after[^]*At tier III/,
    );
    await ware(page, 1).dragTo(page.getByRole('region', { name: 'Shop' }));
    expect((await movesOf(page)).at(-1)).toEqual({ type: 'sell', item: 1 });
  });

  it('locks, undercharges and buys cells', async () => {
    const { page, state } = await open(openingWhere(() => true, RICH));
    await page
      .getByRole('button', { name: /^Lock / })
      .first()
      .click();
    await ware(page, 1).click();
    await option(page, /^Undercharge/).click();
    await button(page, 'Add cells').first().click();
    await button(page, /^Open the cell at column 5, row 1/).click();
    await button(page, /^Reroll/).click();
    const { offers, members } = await stateOf(page);
    expect(offers[0]).toEqual({ ...state.offers[0], locked: true });
    expect(members[0].satchel[0].item.undercharged).toBe(true);
    expect(countCells(members[0].cells)).toBe(17);
  });

  it('replaces broken gear, and repairs everything as one step of undo', async () => {
    const packed = (run: RunState) =>
      run.members.flatMap(({ satchel }) => satchel.map(({ item }) => item));
    const moment = momentWhere((run) => run.phase === 'shop' && packed(run).some(isBroken));
    const { page, state } = await open({ ...moment, ticket: { ...moment.ticket, ...RICH } });
    const broken = packed(state).find(isBroken);
    await page.getByText(/^\s*Broken: /).waitFor();
    await ware(page, broken.uid).press('Enter');
    await option(page, /^Replace/).click();
    await button(page, /^Repair all/).click();
    // A second item has broken too, so it asks about the scar.
    await page
      .getByRole('dialog')
      .getByRole('button', { name: /^Repair all/ })
      .click();
    expect(packed(await stateOf(page)).filter(({ wear }) => wear > 0)).toEqual([]);
    await button(page, 'Undo').click();
    expect(await movesOf(page)).toEqual([{ type: 'replace', item: broken.uid }]);
  });

  it('spends free merges and rows', async () => {
    const offering = (id: string) =>
      momentWhere(
        ({ phase, choices }) => phase === 'blessing' && choices.some((choice) => choice.id === id),
      );
    const { page } = await open(offering('another_row'));
    await expectAccessible(page);
    await screenshot(page, 'play-blessing');
    await button(page, /^Another Row/).click();
    await button(page, 'Add a free row').first().click();
    expect(await movesOf(page)).toEqual([{ type: 'addRow', member: 0 }]);

    await openAt(page, offering('free_merge'));
    await button(page, /^Free Merge/).click();
    const { uid } = goodsOf(await stateOf(page)).find(
      (goods) => isItem(goods) && !promotionRefusal(goods),
    );
    await ware(page, uid).press('Enter');
    await option(page, /^Free merge/).click();
    expect(await movesOf(page)).toEqual([{ type: 'promote', item: uid }]);
  });

  it('tells what came of a ruin', async () => {
    const { page, state } = await open(
      momentWhere(({ choices }) => choices.some(({ id }) => id === 'cold_forge')),
    );
    await button(page, /^Cold Forge/).click();
    await showing(page);
    const lucky = (await stateOf(page)).favours.merges > state.favours.merges;
    expect(await page.getByText(/^Cold Forge: /).innerText()).toMatch(
      lucky ? /Free merges/ : /loses/,
    );
  });

  it('fuses two ooparts', async () => {
    const pairIn = (run: RunState) => {
      const items = goodsOf(run).filter(isItem);
      return items.flatMap((one) =>
        items.filter((other) => fusionOf(rules, one, other)).map((other) => [one, other]),
      )[0];
    };
    const { page, state } = await open(momentWhere((run) => run.phase === 'shop' && pairIn(run)));
    const [one, other] = pairIn(state);
    await ware(page, one.uid).press('Enter');
    await option(page, /^Fuse with/).click();
    await page.getByRole('dialog').getByRole('button', { name: 'Fuse' }).click();
    expect((await stateOf(page)).stash.at(-1).spec).toBe(fusionOf(rules, one, other).output);
  });

  it('fits, upgrades and removes a part at the workbench', async () => {
    const twinParts = ({ offers, members }: RunState) => {
      const [first, second] = offers.slice(-2).map((on) => on.spec);
      return (
        first === second && first.kind === 'part' && fits(first, members[0].satchel[0].item.spec)
      );
    };
    const { page, state } = await open(openingWhere(twinParts, { chapter: 3, ...RICH }));
    const part = state.offers.at(-1);
    for (const place of [state.offers.length - 2, state.offers.length - 1]) {
      await offer(page, place).click();
      await option(page, /^Buy Ochl/).click();
    }
    const bench = page.getByRole('dialog', { name: 'Workbench' });
    await page.keyboard.press('u');
    await bench
      .getByRole('button', { name: /^Module, empty/ })
      .first()
      .click();
    await bench.getByText('You have none.').waitFor();
    await bench
      .getByRole('button', { name: new RegExp(`^${part.spec.socket}, empty`, 'i') })
      .click();
    await expectAccessible(page);
    await screenshot(page, 'play-workbench');
    await button(page, 'Fit').first().click();
    await page.keyboard.press('u');
    await button(page, /^Upgrade/).click();
    await button(page, 'Level 1 · In the stash').click();
    const upgraded = await stateOf(page);
    expect(upgraded.members[0].satchel[0].item.fittings).toMatchObject([{ tier: 2 }]);
    expect(upgraded.reserve).toBe(state.reserve - 3 * priceOf(state, part));
    await button(page, /^Wrath/).click({ force: true });
    await page.getByText('Only gear at its top tier takes tags.').waitFor();
    await button(page, 'Remove').click();
    await page.keyboard.press('u');
    await bench.waitFor({ state: 'detached' });
    expect((await stateOf(page)).stash).toMatchObject([{ tier: 2 }]);
  });

  it('reaches every satchel of a squad of ten', async () => {
    const positions = ['knight', 'ochler', 'mage', 'magnum', 'chimera_sage'];
    const squad = [...positions, ...positions].map((position) => ({
      position,
      talent: 100,
      special: false,
    }));
    const { page } = await open(openingWhere(() => true, { chapter: 7, squad }));
    await ware(page, 1).dragTo(button(page, 'Magnum 2'));
    expect(await movesOf(page)).toMatchObject([{ type: 'move', item: 1, to: { member: 8 } }]);
    await page.getByRole('group', { name: 'Magnum 2' }).waitFor();
    await screenshot(page, 'play-ten');
    await button(page, 'Squad overview').click();
    expect(await page.getByRole('dialog').locator('[data-grid]').count()).toBe(10);
  });
});
