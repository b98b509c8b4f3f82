import {
  durabilityMaxOf,
  fits,
  isBroken,
  payRangeOf,
  sellPrice,
  squadUpkeepOf,
  type RunState,
} from '@chaosforge/engine';
import { describeInBrowser, screenshot } from '../../src/index.js';
import { momentWhere, movesOf, openAt, openingWhere, stateOf } from '../../test/browser/saves.js';
import { button, offer, option, showing, ware } from '../../test/browser/table.js';
import { siteForSuite } from '../../test/browser/visit.js';
import { crowdedMoment } from './crowd.js';

const packed = (run: RunState) =>
  run.members.flatMap(({ satchel }) => satchel.map(({ item }) => item));
const isCapped = ({ rules, floor }: RunState, { spec, tier, paid }) =>
  paid < sellPrice(rules, spec.rarity, tier, floor);

describeInBrowser('what an act will do to the numbers', () => {
  const site = siteForSuite();

  async function open(moment) {
    const page = await site.visit();
    await openAt(page, moment);
    return { page, state: await stateOf(page) };
  }

  it('shows the scar of a repair on its button, in Repair all, and on the card afterwards', async () => {
    const moment = momentWhere((run) => run.phase === 'shop' && packed(run).some(isBroken));
    const { page, state } = await open({ ...moment, ticket: { ...moment.ticket, purse: 5_000 } });
    const broken = packed(state).find(isBroken);
    const full = durabilityMaxOf(broken);
    await button(page, /^Repair all/).click();
    await page
      .getByRole('dialog')
      .getByText(`0 / ${full} → ${full - 1} / ${full - 1}`)
      .first()
      .waitFor();
    await button(page, 'Cancel').click();
    expect(await movesOf(page)).toEqual([]);

    await ware(page, broken.uid).press('Enter');
    expect(await option(page, /^Replace/).innerText()).toMatch(new RegExp(`${full}/${full}$`));
    expect(await option(page, /^Repair/).innerText()).toMatch(
      new RegExp(`${full - 1}/${full - 1}\\s+scar`),
    );
    await option(page, /^Repair/).click();
    await ware(page, broken.uid).press('Enter');
    expect(await page.getByRole('region', { name: 'In hand' }).innerText()).toMatch(
      new RegExp(`Durability\\s+${full - 1} / ${full - 1}[^]*Scars: 1\\. .* of ${full}\\.`),
    );
  });

  it('shows the upkeep on Fight, and again when the battle is lost', async () => {
    const { page, state } = await open(
      openingWhere(() => true, {
        chapter: 10,
        squad: [{ position: 'mage', talent: 100, special: false }],
      }),
    );
    const upkeep = squadUpkeepOf(state);
    expect(upkeep).toBeGreaterThan(0);
    expect(await button(page, 'Fight').innerText()).toMatch(
      new RegExp(`-${upkeep}\\s+upkeep, won or lost`),
    );
    await button(page, 'Fight').click();
    await page.getByText('Main cause').waitFor();
    await page.getByText(`−${upkeep} upkeep`).waitFor();
    await screenshot(page, 'battle-defeat-upkeep');
    expect((await stateOf(page)).reserve).toBe(state.reserve - upkeep);
  });

  it('says what a win pays', async () => {
    const { page, state } = await open(openingWhere(() => true));
    const [least, most] = payRangeOf(state);
    await page.getByText(`A win pays ${least}–${most} Ochl.`).waitFor();
    await button(page, 'Fight').click();
    await showing(page, ['battle']);
    const paid = (await stateOf(page)).reserve - state.reserve + squadUpkeepOf(state);
    expect([paid >= least, paid <= most]).toEqual([true, true]);
  });

  it('gives the figures of an undercharge and of a fitting that the table then has', async () => {
    const sharpens = ({ offers, members }: RunState) => {
      const { spec } = offers.at(-1);
      return (
        fits(spec, members[0].satchel[0].item.spec) &&
        spec.effects.some(({ stat, per }) => stat === 'power' && !per)
      );
    };
    const { page, state } = await open(openingWhere(sharpens, { chapter: 6 }));
    const damage = page.locator('[data-region=squad] [title="Damage a second"]').first();
    const before = await damage.innerText();
    await offer(page, state.offers.length - 1).click();
    await option(page, /^Fit to…/).click();
    const gear = page.getByRole('dialog').getByRole('listitem').first();
    const promised = await gear.innerText();
    await gear.click();
    expect((await movesOf(page)).map(({ type }) => type)).toEqual(['buy', 'attach']);
    expect(promised).toContain(`${before} → ${await damage.innerText()}`);

    await ware(page, 1).click();
    await page.getByText('These figures include the chapter’s grade of 439%.').waitFor();
    const weakened = await page.getByText('If undercharged:').locator('..').innerText();
    await option(page, /^Undercharge/).click();
    expect(weakened).toContain(`Damage a second ${await damage.innerText()} `);
  });

  it('says when a sale is capped, and which orbs summon nothing', async () => {
    const moment = crowdedMoment();
    const { page, state } = await open(moment);
    const orbs = packed(state).filter((item) => item.spec.chimera && !isBroken(item));
    expect(orbs.length).toBeGreaterThan(state.rules.battle.chimerasMax);
    await page.getByText(/^\s*Over the squad’s 4 chimeras/).waitFor();
    await page.keyboard.press('0');
    await ware(page, orbs.at(-1).uid).press('Enter');
    expect(await page.getByRole('region', { name: 'In hand' }).innerText()).toMatch(
      /Summons nothing[^]*Damage a second\s+0\n/,
    );

    const merged = momentWhere(
      (run) =>
        run.phase === 'shop' && run.members[0].satchel.some(({ item }) => isCapped(run, item)),
    );
    await openAt(page, merged);
    const run = await stateOf(page);
    const { item } = run.members[0].satchel.find((placed) => isCapped(run, placed.item));
    await ware(page, item.uid).press('Enter');
    await page.getByText(`Sells for ${item.paid} Ochl: never more than it cost you.`).waitFor();
  });
});
