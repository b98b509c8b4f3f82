import { currentRuleset, hubRules } from '@chaosforge/content';
import { describeOnPostgres } from '@chaosforge/embedded-db/testing';
import { describeInBrowser, screenshot } from '../../src/index.js';
import { button } from '../../test/browser/table.js';
import { expectAccessible, PHONE } from '../../test/browser/visit.js';
import { craft, roomButton, hubOf, query, recruit, room, told, veteran } from './hub-steps.js';
import { call } from './runs.js';
import { finish, getRanked, worldForSuite } from './world.js';

const STILL_PHONE = { ...PHONE, reducedMotion: 'reduce' };
const GOOD_POEM =
  'A cinder wakes in the dark\nand grows one fang of light\nto guard our long climb';

describeInBrowser('what the hub takes away or keeps locked', () => {
  const world = worldForSuite('2031-03-12T00:30:00Z');
  const confirm = (page, name: string) => room(page, name).getByRole('button', { name }).tap();

  describeOnPostgres('is shown first', () => {
    it('says on each locked door what opens it, and opens crafting with the first seal', async () => {
      const player = await world.player('Novice');
      await finish(player, { mode: 'CAMPAIGN' });
      const page = await world.open('/hub', player, STILL_PHONE);
      await roomButton(page, 'Crafting').tap({ force: true });
      await told(page, 'Opens with the seal of chapter I');
      const locked = await page.locator('main [aria-disabled=true] small').allInnerTexts();
      expect(locked.length).toBeGreaterThanOrEqual(3);
      expect(locked.filter((text) => !text.startsWith('Opens with '))).toEqual([]);
      await button(page, /^III · .*: needs the seal of chapter II$/).waitFor();
      await expectAccessible(page);
      await screenshot(page, 'hub-locked-doors');
      await button(page, /^I · .*: open/).tap();
      await page.getByText('that of chapter X opens the Depths').waitFor();
      const [might] = currentRuleset.campaign.mightPercent;
      await page.getByText(`Monsters have ${might}% of their Arena HP and ATK.`).waitFor();

      await query(world, "UPDATE players SET seals = '{1}' WHERE id = $1", [player.id]);
      await page.goto('/hub');
      await roomButton(page, 'Crafting').tap();
      await room(page, 'Crafting').getByText('your roster has none yet').waitFor();
    }, 120_000);

    it('fuses away the weakest poem unless told otherwise, from whichever orb it starts', async () => {
      const player = await veteran(world, 'Smith');
      for (const poem of [GOOD_POEM, 'A cinder and a fang', 'Hm', 'Ember'])
        await craft(player, poem);
      const poems = async () => (await hubOf(player, 'orbs { poem tier }')).orbs;
      const page = await world.open('/hub', player, STILL_PHONE);
      await roomButton(page, 'Crafting').tap();
      await page.getByRole('radio', { name: /^Your orbs/ }).tap();
      const orbs = room(page, 'Crafting').getByRole('button', { name: /% ATK$/ });
      await orbs.nth(1).tap();
      await button(page, 'Fuse').tap();
      const pair = page.getByRole('group', { name: 'The poem to keep' });
      await pair.getByRole('radio', { name: /^Used up \+\d+% ATK Hm/ }).waitFor();
      await page.getByRole('radio', { name: /cinder wakes/ }).tap();
      await pair.getByRole('radio', { name: /^Kept .*cinder wakes/, checked: true }).waitFor();
      await expectAccessible(page, 'dialog dialog dialog');
      await screenshot(page, 'hub-fusion', false);
      await confirm(page, 'Fuse');
      await room(page, 'Ashwolf Orb II').locator('figure').getByText('cinder wakes').waitFor();
      expect((await poems()).map(({ poem }) => poem)).toEqual([GOOD_POEM, 'Hm', 'Ember']);

      await page.keyboard.press('Escape');
      await orbs.nth(1).tap();
      await button(page, 'Fuse').tap();
      await pair.getByRole('radio', { name: /^Used up .*Hm/ }).tap();
      await confirm(page, 'Fuse');
      await room(page, 'Ashwolf Orb II').waitFor();
      expect(await poems()).toEqual([GOOD_POEM, 'Hm'].map((poem) => ({ poem, tier: 2 })));
      await button(page, 'Release').tap();
      await room(page, 'Release').getByText('Hm', { exact: true }).waitFor();
    }, 120_000);

    it('asks before a codex poem replaces a typed one, and before it clears the ward', async () => {
      const player = await veteran(world, 'Scribe');
      const [first, second] = hubRules.crafting.codex;
      for (const { id } of [first, second])
        await call(player, `mutation { unlock(id: "${id}") { gold } }`);
      const page = await world.open('/hub', player, STILL_PHONE);
      await roomButton(page, 'Crafting').tap();
      const field = page.getByLabel('Write a few lines');
      const codex = field.locator('xpath=following::button');
      await field.fill('My own lines');
      await codex.first().tap();
      await room(page, 'Replace your poem').getByText('My own lines').waitFor();
      await button(page, 'Cancel').tap();
      expect(await field.inputValue()).toBe('My own lines');
      await codex.first().tap();
      await confirm(page, 'Replace your poem');
      expect(await field.inputValue()).toBe(first.text.en);
      await codex.nth(1).tap();
      expect(await field.inputValue()).toBe(second.text.en);

      await button(page, 'Row 1, column 1: empty').tap();
      await button(page, 'Clear the ward').tap();
      await button(page, 'Cancel').tap();
      await button(page, 'Row 1, column 1: Cinder').waitFor();
      await button(page, 'Clear the ward').tap();
      await confirm(page, 'Clear the ward');
      await button(page, 'Row 1, column 1: empty').waitFor();
    }, 120_000);

    it('tells what a dismissal costs the vault, and what progress a swap gives up', async () => {
      const player = await veteran(world, 'Steward');
      await recruit(player, 'ochler');
      await getRanked(player);
      const page = await world.open('/hub', player, STILL_PHONE);
      await roomButton(page, 'Roster').tap();
      await page.getByRole('region', { name: 'Your members' }).getByRole('button').last().tap();
      await button(page, 'Dismiss').tap();
      const promised = await page.getByText(/^Without this ochler/).innerText();
      await confirm(page, 'Dismiss');
      await told(page, /^Dismissed: /);
      const { cap, perHour } = (await hubOf(player, 'vault { cap perHour }')).vault;
      expect(promised).toMatch(new RegExp(`to ${perHour} an hour, .* to ${cap}\\.$`));

      const quests = async () =>
        (await hubOf(player, 'dailyQuests { quests { id goal progress } }')).dailyQuests.quests;
      const before = await quests();
      const open = before.filter(({ goal, progress }) => progress < goal);
      const begun = open.findIndex(({ progress }) => progress > 0);
      expect(begun).toBeGreaterThanOrEqual(0);
      await page.goto('/hub');
      await roomButton(page, 'Quests').tap();
      await button(page, /^Swap for another/)
        .nth(begun)
        .tap();
      await page.getByText(`stands at ${open[begun].progress} of ${open[begun].goal}.`).waitFor();
      expect(await quests()).toEqual(before);
      await confirm(page, 'Swap');
      await room(page, 'Swap').waitFor({ state: 'detached' });
      expect(await quests()).not.toContainEqual(open[begun]);
    }, 120_000);
  });
});
