import { chaosforge, scratchFolder } from '../../../src/index.js';
import { hostRoom, panel } from '../../../test/browser/rooms.js';
import { button } from '../../../test/browser/table.js';
import { call } from '../runs.js';

export function roomCases(world, hurried) {
  it('does each act of a host once', async () => {
    const { page, twice } = await hurried.visit(await world.player());
    await page.goto('/race');
    await twice('Race now', 'quickRace');
    await twice('Cancel', 'leaveRace');
    await twice('Host a room', 'createRace');
    await twice('Novice bot', 'addRaceBot');
    await twice('Expert bot', 'addRaceBot');
    await twice(/^Remove Novice bot/, 'removeRacer');
    await twice(page.getByRole('radio', { name: '90' }), 'setRaceTerms');
    await twice(page.getByRole('checkbox'), 'setRaceListed');

    // The draft's steppers act at every press, but only a whole squad is sent.
    await button(page, 'Remove Ochler').click();
    const sent = page.waitForResponse((reply) => /setRaceSetup/.test(reply.request().postData()));
    await page.locator('button[aria-label^=Add][aria-disabled=false]').last().dblclick();
    await sent;
    await panel(page, 'Draft your squad')
      .getByText(/^(\d+) of \1$/)
      .waitFor();
    hurried.tried.add('setRaceSetup');
    await twice('Start the race', 'startRace');
  });

  it('joins, calls a rematch and moderates a race once', async () => {
    const [host, friend] = [await world.player(), await world.player()];
    const room = await hostRoom([host, friend]);
    await room.start();
    await room.finish();
    const hosting = await hurried.visit(host);
    await hosting.page.goto(room.path);
    await hosting.twice('Rematch', 'rematchRace');

    const late = await hurried.visit(await world.player());
    await late.page.goto(room.path);
    await late.twice('Join the race', 'joinRace');

    const steward = await world.player(`Steward ${hurried.device}`);
    const grant = [
      'admin',
      'grant',
      steward.name,
      'moderator',
      '--reason',
      'First',
      '--data',
      scratchFolder(),
    ];
    expect((await chaosforge(grant, { DATABASE_URL: world.databaseUrl() })).status).toBe(0);
    const { page, twice, fill } = await hurried.visit(steward);
    async function act(verb: string, mutation: string) {
      await twice(button(page, verb).first());
      await fill({ Reason: 'Looked into it' });
      await twice(page.getByRole('dialog').locator('[type=submit]'), mutation);
      await page.getByRole('dialog').waitFor({ state: 'detached' });
    }
    const racers = page.locator(`li:has(a[href="/races/${room.id}"]) summary`);
    await page.goto('/admin?tab=races');
    await act('Cancel race', 'cancelRace');
    expect(await call(host, '{ myRace { id } }')).toBeNull();
    await twice(racers);
    await act('Disqualify', 'disqualifyRacer');
    await twice(racers);
    await act('Restore', 'restoreRacer');
  });
}
