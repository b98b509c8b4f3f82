import { readFileSync } from 'node:fs';
import { aPlayer, dropFile } from './runs.js';
import { describeInBrowser, eventually } from '../../src/index.js';
import { expectText, hostRoom, panel } from '../../test/browser/rooms.js';
import { button } from '../../test/browser/table.js';
import { expectAccessible, PHONE, siteForSuite } from '../../test/browser/visit.js';

describeInBrowser('a room', () => {
  const site = siteForSuite();

  it('is hosted and joined with one press each, and shows each change to both', async () => {
    const host = await aPlayer(site, 'Mira');
    await host.goto('/race');
    await button(host, 'Host a room').click();
    await button(host, 'Start the race').click();
    await host.getByRole('alert').getByText('A race needs 2 racers').waitFor();

    const guest = await site.visit(PHONE);
    await guest.goto(await host.getByLabel('Link to this room').inputValue());
    await button(guest, 'Join the race').tap();
    await expectText(panel(host, 'Racers'), /2 \/ 32 Mira You Guest/);

    await button(host, 'Expert bot').click();
    await host.getByRole('radiogroup', { name: 'Floors' }).getByLabel('5').click();
    await panel(guest, 'Racers').getByRole('img', { name: 'House bot' }).waitFor();
    await guest.getByText('5 floors').waitFor();
    expect(await button(guest, 'Start the race').count()).toBe(0);

    await button(guest, 'Remove Ochler').tap();
    await guest.getByText('you race with your last full one').waitFor();
    await guest.locator('button[aria-label^=Add][aria-disabled=false]').last().tap();
    const squad = panel(host, 'Racers').getByRole('listitem').nth(1).getByRole('img').first();
    await eventually(async () =>
      expect(await squad.getAttribute('aria-label')).not.toMatch('Ochler'),
    );
    await expectAccessible(host);

    await button(host, /^Remove Guest/).click();
    await button(host, 'Remove').click();
    await guest.getByText('You have no seat here any more').waitFor();
    await button(guest, 'Join the race').tap();
    await guest.getByRole('alert').getByText('The host has removed you').waitFor();
  });

  it('shows a visitor the race, then its podium and record, and takes all to a rematch', async () => {
    const [ann, bram] = [await aPlayer(site, 'Ann'), await aPlayer(site, 'Bram')];
    const room = await hostRoom([ann, bram]);
    await room.start();
    const visitor = await site.visit({ reducedMotion: 'reduce' });
    await visitor.goto(room.path);
    await expectText(panel(visitor, 'Broadcast'), /Ann .* Bram/);

    const { racers } = await room.finish([bram]);
    const [won, lost] = racers.map(({ points }) => points);
    // The broadcast has every floor still to play.
    await visitor.reload();
    await visitor.getByRole('heading', { name: 'Ann wins' }).waitFor();
    await expectText(
      visitor.getByRole('list', { name: 'Podium' }),
      RegExp(`Ann 1 ${won} pts Bram 2 ${lost} pt`),
    );
    await expectAccessible(visitor);

    await button(visitor, 'Verify it yourself').click();
    await expectText(
      visitor.getByRole('dialog'),
      RegExp(`Every check passed.* 1 Ann ${won} pts 2 Bram`),
    );
    await visitor.keyboard.press('Escape');
    const download = visitor.waitForEvent('download');
    await visitor.getByRole('link', { name: 'Download the record' }).click();
    const record = JSON.parse(readFileSync(await (await download).path(), 'utf8'));

    await Promise.all([ann.goto(room.path), bram.goto(room.path)]);
    await bram.getByText('You came 2nd of 2.').waitFor();
    await button(ann, 'Rematch').click();
    for (const page of [ann, bram, visitor])
      await expectText(panel(page, 'Racers'), /2 \/ 32 Ann .*Bram/);

    await visitor.goto('/runs/file');
    await button(visitor, 'Open a file').waitFor();
    record.standings[1].points += 50;
    await dropFile(visitor, JSON.stringify(record), 'race.cfrace');
    await expectText(
      visitor.getByRole('dialog'),
      RegExp(`This record does not hold.* 2 Bram ${lost} pt`),
    );
    await button(visitor, 'Watch the replay of Bram').click();
    await visitor.getByText(/Floors won: [0-4] of 5/).waitFor();
  }, 120_000);
});
