import { look } from '../../../test/browser/double-press.js';
import { button, pointIn, showing } from '../../../test/browser/table.js';
import { craft, roomButton, hubOf, query, recruit, room, told, veteran } from '../hub-steps.js';
import { getRanked } from '../world.js';

/** Too long for two presses to be a double one. */
const SLOW_MS = 1_000;

export function hubCases(world, hurried) {
  let player;

  async function enter(name: string) {
    player ??= await veteran(world, `Patron ${hurried.device}`);
    const visit = await hurried.visit(player);
    await visit.page.goto('/hub');
    await visit.page.waitForLoadState('networkidle');
    await visit.twice(roomButton(visit.page, name));
    return visit;
  }

  it('recruits, promotes and dismisses once', async () => {
    const { page, twice } = await enter('Roster');
    const members = page.getByRole('region', { name: 'Your members' }).getByRole('button');
    await twice(/^Recruit Ochler/, 'recruit');
    await twice(members.first());
    await twice(/^Promote/, 'promoteMember');
    await twice(members.filter({ hasText: 'Knight' }));
    await twice('Dismiss');
    await twice('Dismiss', 'dismissMember');
  });

  it('recruits once for a player who presses again at a slow answer', async () => {
    const { page, input } = await enter('Roster');
    const held = [];
    await page.route('**/graphql', (route) =>
      route.request().postData().includes('recruit(') ? held.push(route) : route.fallback(),
    );
    await button(page, /^Recruit Mage/).hover();
    const point = await pointIn(button(page, /^Recruit Mage/));
    await look(page);
    await input.pressAt(hurried.device, point, Date.now() / 1000);
    await page.waitForTimeout(SLOW_MS);

    const answeredAt = Date.now() / 1000;
    await held[0].continue();
    await told(page, 'Joined: Mage');
    await input.pressAt(hurried.device, point, answeredAt + 0.1);
    await look(page);
    expect(held).toHaveLength(1);
  });

  it('claims each gift and reward once', async () => {
    const code = hurried.device.toUpperCase();
    await query(world, 'INSERT INTO coupons VALUES ($1, 70, 0, 1, now(), NULL)', [code]);
    await query(
      world,
      "INSERT INTO events VALUES (gen_random_uuid(), $1, 25, '2031-03-12', '2031-03-13')",
      [code],
    );
    const gifts = await enter('Gifts');
    await gifts.twice(/^Claim Attendance/, 'claimAttendance');
    await gifts.twice(new RegExp(`^Claim ${code}`), 'claimEvent');
    await gifts.fill({ 'Coupon code': code });
    await gifts.twice('Redeem', 'redeemCoupon');

    const quest = async () =>
      (await hubOf(player, 'dailyQuests { quests { goal progress } }')).dailyQuests.quests[0];
    for (let now = await quest(); now.progress < now.goal; now = await quest())
      await getRanked(player);
    const quests = await enter('Quests');
    await quests.twice(/^Swap for another/, 'rerollQuest');
    await quests.twice(/^Claim /, 'claimQuest');
    await (await enter('Achievements')).twice(/^Claim /, 'claimAchievement');
  });

  it('buys, wears, unlocks and keeps once', async () => {
    const shop = await enter('Gold shop');
    await shop.twice(/^View /);
    await shop.twice(/^Buy/, 'buyCosmetic');
    await shop.twice(/^Wear /, 'wear');
    const unlocks = await enter('Unlocks');
    await unlocks.tab('Blessings');
    await unlocks.twice(/^Unlock Deep Pockets/, 'unlock');
    await unlocks.twice('Keep Deep Pockets', 'keepBlessing');
  });

  it('seals, fuses and releases an orb once', async () => {
    await craft(player, 'The first of two');
    const { page, twice } = await enter('Crafting');
    for (const row of [1, 2]) {
      if (row === 2) await page.getByRole('radio', { name: /^Fang/ }).press('Space');
      for (const column of [1, 2, 3, 4, 5])
        await button(page, `Row ${row}, column ${column}: empty`).click();
    }
    await page.getByLabel('Write a few lines').fill('The second of two');
    await twice(/^Seal the orb/, 'craftOrb');
    await twice('Fuse');
    await twice(room(page, 'Fuse').getByRole('button', { name: 'Fuse' }), 'fuseOrbs');
    await twice('Release');
    await twice(room(page, 'Release').getByRole('button', { name: 'Release' }), 'releaseOrb');
  });

  it('sets out once', async () => {
    await recruit(player, 'knight');
    const { page, twice } = await enter('I · ');
    await twice(/^Set out/, 'startRun');
    await showing(page);
  });
}
