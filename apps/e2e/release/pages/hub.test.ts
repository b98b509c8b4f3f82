import { cosmeticOf, hubRules } from '@chaosforge/content';
import { describeOnPostgres } from '@chaosforge/embedded-db/testing';
import { describeInBrowser, eventually, screenshot } from '../../src/index.js';
import { stateOf } from '../../test/browser/saves.js';
import { button, keyboardOn, mouseOn, playOut, showing } from '../../test/browser/table.js';
import { expectAccessible, PHONE } from '../../test/browser/visit.js';
import { choose, DESKTOP, getRanked, link, LOOKS, worldForSuite } from './world.js';
import { call, playRanked } from './runs.js';
import {
  craft,
  roomButton,
  hubOf,
  query,
  recruit,
  RICHES,
  room,
  told,
  veteran,
} from './hub-steps.js';

const DAY = '2031-03-12';

describeInBrowser('the hub', () => {
  const world = worldForSuite(`${DAY}T00:30:00Z`);

  describeOnPostgres('of a veteran', () => {
    it('sells cosmetics by touch, which show in play, in replays, on boards and on profiles', async () => {
      const player = await veteran(world, 'Dandy');
      await query(world, "INSERT INTO coupons VALUES ('WELCOME', 70, 0, 1, now(), NULL)", []);
      const page = await world.open('/hub', player, PHONE);
      await roomButton(page, 'Gifts').tap();
      for (const [code, answer] of [
        ['<b>NOPE', 'No coupon has that code.'],
        ['WELCOME', '+70 gold'],
        ['WELCOME', /claimed that already|used up/],
      ]) {
        await page.getByLabel('Coupon code').fill(code);
        await button(page, 'Redeem').tap();
        await told(page, answer);
      }
      await button(page, /^Claim Attendance/).tap();
      await button(page, 'Claimed Attendance').waitFor();
      await page.goBack();

      await roomButton(page, 'Gold shop').tap();
      await room(page, 'Gold shop').getByRole('timer').filter({ hasText: /^4d / }).waitFor();
      await choose(page, 'Always');
      for (const name of ['Copper Livery', 'Copper Satchel', 'Slate Title Frame']) {
        await button(page, new RegExp(`^View ${name}`)).tap();
        await button(page, /^Buy/).tap();
        await button(page, `Wear ${name}`).tap();
        await button(page, `Worn ${name}`).waitFor();
      }
      const { gold } = await hubOf(player, 'gold');
      expect(gold).toBe(
        RICHES.GOLD + 70 + hubRules.attendance[0] - 3 * hubRules.shop.permanentPrice,
      );
      await button(page, 'Close').tap();

      const expectDressed = async () => {
        const member = page.getByRole('group', { name: 'Ochler' });
        const styleOf = (selector: string, property: string) =>
          member
            .locator(selector)
            .first()
            .evaluate((node, name) => getComputedStyle(node)[name], property);
        expect(await styleOf('[style*=--skin-]', 'backgroundImage')).toContain('/skins.');
        expect(await styleOf('[data-drop=satchel]', 'borderColor')).toBe('rgb(255, 208, 168)');
      };
      const run = await getRanked(player);
      await page.goto('/play?seed=dandy');
      await button(page, 'Start').tap();
      await page.locator('[data-drop=member]').and(button(page, 'Ochler')).tap();
      await expectDressed();

      await page.goto('/hub');
      await roomButton(page, 'Wardrobe').tap();
      await page
        .getByRole('group', { name: 'Satchel' })
        .getByRole('radio', { name: 'Plain' })
        .tap();
      await eventually(async () =>
        expect(await hubOf(player, 'looks { satchel }')).toEqual({ looks: { satchel: null } }),
      );

      // A replay keeps what was worn at the time.
      await page.setViewportSize(DESKTOP.viewport);
      await page.goto(`/runs/${run.id}`);
      await expectDressed();
      await page.goto('/leaderboards');
      await page.getByRole('rowheader').locator('[data-frame=slate_frame]').click();
      await page.getByRole('heading', { level: 1 }).locator('[data-frame=slate_frame]').waitFor();
    }, 180_000);

    it('crafts and fuses an orb by keyboard, and takes it into the Depths with ten members', async () => {
      const player = await veteran(world, 'Poet');
      for (let count = 0; count < 7; count++) await recruit(player, count % 2 ? 'mage' : 'knight');
      await craft(player, 'The first of two');
      const page = await world.open('/hub', player, { ...DESKTOP, reducedMotion: 'reduce' });
      const { press } = keyboardOn(page);
      const keys = async (names: string[]) => {
        for (const name of names) await page.keyboard.press(name);
      };
      const sweep = (way: string) => Array(4).fill([way, 'Enter']).flat();
      await page.getByRole('heading', { name: /^XI · / }).waitFor();

      await press(roomButton(page, 'Crafting'));
      await press(button(page, /^Seal the orb/));
      await told(page, 'The body is too small.');
      await press(button(page, 'Row 1, column 1: empty'));
      await keys([...sweep('ArrowRight'), 'Tab', ...Array(5).fill('ArrowRight'), 'Shift+Tab']);
      await keys(['ArrowDown', 'Enter', ...sweep('ArrowLeft')]);
      await button(page, 'Row 2, column 1: Fang').waitFor();
      const poem =
        '<b>A cinder</b> wakes in the dark\nand grows a fang of light\nto guard our climb';
      await page.getByLabel('Write a few lines').fill(poem);
      await page.getByText('it names Cinder and Fang').waitFor();
      const promised = await page.getByText(/^\d+ points: /).innerText();
      await screenshot(page, 'hub-ward');
      await press(button(page, /^Seal the orb/));

      const orb = page.getByRole('dialog').last();
      const picture = orb.locator('figure img');
      await eventually(async () =>
        expect(await picture.evaluate((image) => image.naturalWidth)).toBeGreaterThan(0),
      );
      expect(await orb.locator('figure p').innerText()).toBe(poem);
      expect(await orb.getByText(/^\d+ points: /).innerText()).toBe(promised);
      const gain = await orb.getByText('ATK in chapter X:').innerText();
      const [withPoem, without] = gain.replaceAll(',', '').match(/\d+/g).map(Number);
      expect(withPoem).toBeGreaterThan(without);
      await expectAccessible(page, 'dialog dialog');
      await screenshot(page, 'hub-orb');
      await press(button(page, 'Fuse'));
      await press(room(page, 'Fuse').getByRole('button', { name: 'Fuse' }));
      await told(page, 'The two orbs are one.');
      await keys(['Escape', 'Escape']);

      await press(roomButton(page, 'Unlocks'));
      await page.getByRole('radio', { name: 'Wares' }).press('ArrowRight');
      await press(button(page, /^Unlock Deep Pockets/));
      await page.getByRole('button', { name: 'Keep Deep Pockets', pressed: true }).waitFor();
      await keys(['Escape']);

      await press(button(page, /^I · .*: seal won/));
      await page.getByRole('radio', { name: 'Campaign' }).press('ArrowRight');
      await press(button(page, /^Set out/));
      await page.getByRole('heading', { name: 'Floor 1 / 30' }).waitFor();
      const { members, stash, blessings } = await stateOf(page);
      expect(members).toHaveLength(10);
      expect(stash).toMatchObject([{ tier: 2, spec: { origin: 'orb' } }]);
      expect(blessings).toMatchObject([{ id: 'deep_pockets' }]);
      await screenshot(page, 'hub-depths');

      await press(button(page, 'Run menu'));
      await press(button(page, 'Leave for now'));
      await press(button(page, 'Continue'));
      await playOut(page, mouseOn(page), 0);
      await page.getByText('Verified by the server').waitFor();
      // It won no floor, so it is on no board.
      expect(await link(page, 'See the leaderboard').count()).toBe(0);
    }, 180_000);

    it('promotes and dismisses, swaps a quest, and says why it refuses', async () => {
      const player = await veteran(world, 'Captain');
      const page = await world.open('/hub', player);
      await roomButton(page, 'Roster').click();
      const members = page.getByRole('region', { name: 'Your members' }).getByRole('button');
      await members.first().click();
      await button(page, /^Promote/).click();
      await told(page, 'Your last ochler must stay');

      await recruit(player, 'mage');
      await button(page, /^Recruit Ochler/).click();
      await told(page, 'Your hub had changed elsewhere.');
      await members.filter({ hasText: 'Mage' }).click();
      await button(page, 'Dismiss').click();
      await room(page, 'Dismiss').getByRole('button', { name: 'Dismiss' }).click();
      await told(page, 'Dismissed: Mage');
      await button(page, /^Recruit Ochler/).click();
      await told(page, /^Joined: Ochler \(\w+ \d+%\)/);
      await members.first().click();
      await button(page, /^Promote/).click();
      await told(page, 'now a magnum');
      expect((await hubOf(player, 'roster { position }')).roster).toEqual(
        ['magnum', 'knight', 'chimera_sage', 'ochler'].map((position) => ({ position })),
      );
      await page.keyboard.press('Escape');

      await roomButton(page, 'Quests').click();
      await button(page, 'Swap for another: Defeat bosses').click();
      await page
        .getByRole('region', { name: 'Today' })
        .getByText('Defeat bosses')
        .first()
        .waitFor({ state: 'detached' });
      expect(await button(page, /^Swap/).count()).toBe(0);
    }, 120_000);

    it('claims an event and an achievement, seals with a codex poem, and pays a retainer', async () => {
      const player = await veteran(world, 'Patron');
      await query(world, "INSERT INTO events VALUES (gen_random_uuid(), 'Thaw', 25, $1, $2)", [
        DAY,
        '2031-03-13',
      ]);
      const page = await world.open('/hub', player);
      await roomButton(page, 'Gifts').click();
      await button(page, /^Claim Thaw/).click();
      await button(page, 'Claimed Thaw').waitFor();
      await page.keyboard.press('Escape');
      await roomButton(page, 'Achievements').click();
      await button(page, /^Claim /)
        .first()
        .click();
      await button(page, /^Claimed /).waitFor();
      await page.keyboard.press('Escape');
      const { gold, achievements } = await hubOf(player, 'gold achievements { gold claimed }');
      expect(gold).toBe(RICHES.GOLD + 25 + achievements.find(({ claimed }) => claimed).gold);

      await roomButton(page, 'Unlocks').click();
      await choose(page, 'Poems');
      await button(page, /^Unlock /)
        .first()
        .click();
      await told(page, /^Unlocked: /);
      await page.keyboard.press('Escape');
      await roomButton(page, 'Crafting').click();
      for (const row of [1, 2]) {
        for (const column of [1, 2, 3]) {
          await button(page, `Row ${row}, column ${column}: empty`).click();
        }
      }
      await page.getByLabel('Write a few lines').locator('xpath=following::button').first().click();
      await button(page, /^Seal the orb/).click();
      const bonus = `+${hubRules.crafting.poem.codexBonusPercent}% ATK`;
      const verdict = page.locator('dialog dialog').getByText(/^Codex poem/);
      expect(await verdict.innerText()).toContain(bonus);
      await page.keyboard.press('Escape');
      await page.keyboard.press('Escape');

      await roomButton(page, 'Roster').click();
      await button(page, /^Recruit Special Ochler/).click();
      await told(page, /^Joined: Special Ochler/);
      await page.keyboard.press('Escape');
      await button(page, /^I · .*: seal won/).click();
      await page.getByText(/special ochler’s retainer of/).waitFor();
      await screenshot(page, 'hub-retainer', false);
      const shown = await page.getByText('Entry fee', { exact: true }).locator('..').innerText();
      const before = await hubOf(player, 'vault { ochl }');
      await button(page, /^Set out/).click();
      await showing(page);
      const after = await hubOf(player, 'vault { ochl }');
      expect(before.vault.ochl - after.vault.ochl).toBe(Number(shown.replace(/\D/g, '')));
    }, 120_000);

    it('takes up a run in the second chapter of the Depths', async () => {
      const player = await veteran(world, 'Diver');
      for (let count = 0; count < 7; count++) await recruit(player, count % 2 ? 'mage' : 'knight');
      await eventually(async () => {
        const run = await playRanked(player, { mode: 'DEPTHS' });
        if (run.state.phase === 'ended') await run.abandon();
        expect(run.state.phase).not.toBe('ended');
      }, 60_000);

      const page = await world.open('/hub', player, { ...DESKTOP, reducedMotion: 'reduce' });
      await button(page, 'Continue').click();
      await showing(page, ['blessing']);
      await page
        .getByRole('region', { name: 'Choose a blessing' })
        .getByRole('button')
        .first()
        .click();
      await page.getByRole('heading', { name: 'Floor 11 / 30' }).waitFor();
      await screenshot(page, 'hub-depths-second');
      await playOut(page, mouseOn(page), 10);
      await page.getByText('Verified by the server').waitFor();
      await screenshot(page, 'hub-depths-result');
    }, 180_000);

    it('holds every room to axe and to the width of a phone', async () => {
      const player = await veteran(world, '별을 세는 지휘관');
      await craft(player, '불씨 하나가 깨어나\n송곳니를 드러낸다');
      const { featured, weekly } = (await hubOf(player, 'shop { featured { id } weekly { id } }'))
        .shop;
      for (const { id } of [featured, ...weekly]) {
        await call(player, `mutation { buyCosmetic(id: "${id}") { gold } }`);
        await call(
          player,
          `mutation { wear(kind: "${cosmeticOf(id).kind}", id: "${id}") { gold } }`,
        );
      }
      await query(
        world,
        "INSERT INTO events VALUES (gen_random_uuid(), 'Spring <i>fair</i>', 40, $1, $2)",
        [DAY, '2031-03-20'],
      );

      for (const [look, options] of Object.entries(LOOKS)) {
        const page = await world.open('/hub', player, { ...options, reducedMotion: 'reduce' });
        await page.getByRole('main').getByText(player.name).waitFor();
        await expectAccessible(page);
        await screenshot(page, `hub-${look}`);
        const openers = await page.locator('[data-opens]').all();
        expect(openers).toHaveLength(12);
        for (const opener of openers) {
          await opener.click();
          const body = page.locator('dialog > [role=group]');
          expect(await body.evaluate((node) => node.scrollWidth - node.clientWidth)).toBe(0);
          if (options.isMobile) await expectAccessible(page, 'dialog');
          await screenshot(page, `hub-${await opener.getAttribute('data-opens')}-${look}`, false);
          await page.keyboard.press('Escape');
        }
        expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(
          options.viewport.width,
        );
        await page.goto('/play?seed=dressed&chapter=2');
        await page.locator('[type=submit]').click();
        await showing(page);
        await screenshot(page, `hub-dressed-${look}`);
        await page.close();
      }
    }, 300_000);
  });
});
