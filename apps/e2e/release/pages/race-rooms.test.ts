import * as races from '@chaosforge/client/races';
import {
  chaosforge,
  describeInBrowser,
  eventually,
  scratchFolder,
  screenshot,
} from '../../src/index.js';
import { expectText, hostRoom, panel, raceOf } from '../../test/browser/rooms.js';
import { button, showing } from '../../test/browser/table.js';
import { query } from './hub-steps.js';
import { call } from './runs.js';
import { choose, DESKTOP, link, worldForSuite } from './world.js';

const PODIUM = 'ol > [data-place]';
const LONG_NAME = 'Wolfram von Wuppertal';

// The server's clock is years from the browser's, so every countdown here is read across that gap.
describeInBrowser('the pages of races', () => {
  const world = worldForSuite('2031-03-12T12:00:00Z');
  const players = (...names) => Promise.all(names.map((name) => world.player(name)));
  const main = (page) => page.getByRole('main');
  const runOutClock = (id: string) =>
    query(world, 'UPDATE races SET deadline = phase_started_at WHERE id = $1', [id]);

  it('joins by a code however it is typed, and says what is wrong with a bad one', async () => {
    const [host] = await players('Hosta');
    const room = await hostRoom([host]);
    const page = await world.open('/race');
    const enter = async (text: string) => {
      await page.getByLabel('Room code or link').fill(text);
      await page.keyboard.press('Enter');
    };
    await enter('K7QM');
    await page.getByText('A code has eight letters and digits').waitFor();
    await enter('0000-0000');
    await page.getByText('No room has that code').waitFor();
    await enter(` ${room.code.toLowerCase().replace('-', ' ').replaceAll('0', 'o')} `);
    await expectText(panel(page, 'Racers'), /2 \/ 32 Hosta/);
    expect(new URL(page.url()).pathname).toBe(room.path);

    await page.goto(room.path.toLowerCase().replace('-', ''));
    await page.getByText(room.code, { exact: true }).waitFor();
    for (const wrong of ['0000-0000', 'nonsense!', crypto.randomUUID()]) {
      expect((await page.request.get(`/races/${wrong}`)).status()).toBe(404);
    }
  });

  it('lists a room, keeps its code from others until then, and gives a player one seat', async () => {
    const [host, roamer] = await players('Lister', 'Roamer');
    const [room, other] = [await hostRoom([host]), await hostRoom([roamer])];
    const page = await world.open(`/races/${room.id}`, roamer);
    await page.getByText('ask the host for the room’s link').waitFor();
    expect(await page.content()).not.toContain(room.code);

    const hosting = await world.open(room.path, host);
    await hosting.getByLabel('List this room').check();
    await world.inspect('race-home', '/race', roamer, 'a[href^="/races/"] ul');
    await page.goto('/race');
    await link(page, /Lister’s room/).click();
    await button(page, 'Join the race').click();
    expect(await link(page, 'Go back to that race').getAttribute('href')).toBe(
      `/races/${other.id}`,
    );
    await button(page, 'Leave it and go on').click();
    await expectText(panel(hosting, 'Racers'), /Lister You Roamer/);

    await button(hosting, 'Leave').click();
    await hosting.waitForURL('/race');
    await page.getByRole('heading', { name: 'Roamer’s room' }).waitFor();
    await page.goto(other.path);
    await page.getByRole('heading', { name: 'This lobby has closed' }).waitFor();
  });

  it('keeps up with no socket, and finds its seat after a lost reply', async () => {
    world.excuseNetwork();
    const [host, friend] = await players('Wired', 'Unwired');
    const room = await hostRoom([host]);
    const page = await world.visit({
      ...DESKTOP,
      storageState: await friend.request.storageState(),
    });
    await page.routeWebSocket('/graphql', (socket) => socket.close());
    await page.route('/graphql', async (route) => {
      if (!route.request().postData().includes('joinRace')) return route.fallback();
      await route.fetch();
      await route.abort();
    });
    await page.goto(room.path);
    await button(page, 'Join the race').click();
    await page.getByText('You are in.').waitFor();
    expect(await main(page).getByRole('alert').count()).toBe(0);

    await page.context().setOffline(true);
    await page.getByText('This page will catch up by itself').waitFor();
    await room.addBot('random');
    await page.context().setOffline(false);
    await expectText(panel(page, 'Racers'), /3 \/ 32 .* Novice bot/);
  });

  it('outlasts an outage that cuts off the scripts of the lobby’s forms', async () => {
    world.excuseNetwork();
    const [host, friend] = await players('Steady', 'Flaky');
    const room = await hostRoom([host]);
    const page = await world.visit({
      ...DESKTOP,
      storageState: await friend.request.storageState(),
    });
    await page.goto(room.path);
    await button(page, 'Join the race').waitFor();
    const tries = [];
    await page.route('**/_next/static/chunks/*.js', (route) => {
      tries.push(route.request().url());
      return route.abort();
    });
    await button(page, 'Join the race').click();
    // The bundler itself tries twice.
    const mostTries = () => Math.max(...tries.map((url) => tries.filter((t) => t === url).length));
    await eventually(() => expect(mostTries()).toBeGreaterThan(2), 20_000);
    await page.unrouteAll();
    await page.getByText('You are in.').waitFor();
    await eventually(async () => expect(await main(page).innerText()).not.toContain('Loading…'));
  });

  it('plays a series of 32 racers, from a full lobby to its winner', async () => {
    const racers = await players(LONG_NAME, '번개같은손', undefined);
    const [host, , guest] = racers;
    const first = await hostRoom(racers, { series: 2, chapter: 3 });
    await world.inspect('race-lobby', first.path, host, 'code');
    await world.inspect('race-invited', first.path, undefined, 'code');
    for (let seat = 3; seat < 32; seat++) await first.addBot(seat % 4 ? 'standard' : 'random');
    await world.inspect('race-lobby-full', first.path, guest, 'code');
    const page = await world.open(first.path, undefined, { ...DESKTOP, reducedMotion: 'reduce' });
    await button(page, 'Join the race').click();
    await page.getByText('The room is full: all 32 seats are taken.').waitFor();

    await first.start();
    await first.playPhases(4, [guest]);
    await expectText(main(page), /Live Floor [12] \/ 5/i);
    await page.keyboard.press('l');
    await expectText(main(page), /Floor 2 \/ 5 .* Shopping for floor 3.* [0-3]:\d\d/);
    await world.inspect('race-spectator', first.path, undefined, '[role=timer]');
    const { nextRaceId } = await first.finish([guest]);
    await button(page, 'Skip to the results').click();
    await expectText(main(page), /Race 2 starts in [01]:\d\d/);
    await button(page, 'To the lobby').click();
    await expectText(panel(page, 'Series table'), /#1 #2 Total 1 .* \d+ – \d+/);

    await runOutClock(nextRaceId);
    await expectText(main(page), /Floor 1 \/ 5 Race 2 of 2/);
    await raceOf(racers, { id: nextRaceId }).finish([guest]);
    await button(page, 'Skip to the results').click();
    await page.getByRole('heading', { name: 'wins the series' }).waitFor();
    await button(page, 'Verify it yourself').click();
    await page.getByText('Every check passed.').waitFor();
    await screenshot(page, 'race-record', false);
    await world.inspect('race-podium-32', first.path, guest, 'polyline');
  }, 400_000);

  it('takes a racer from the lobby to the shop, and on to the series’ next race', async () => {
    const [host, friend] = await players('Pacer', 'Chaser');
    const room = await hostRoom([host, friend], { series: 2 });
    const page = await world.open(room.path, friend);
    await page.getByText('You are in.').waitFor();
    await room.start();
    await showing(page);
    await page.goto('/race');
    await page.getByText('Your race is under way').waitFor();

    const { nextRaceId } = await room.finish();
    await page.goto(`/races/${room.id}`);
    await expectText(main(page), /Race 2 starts in/);
    expect(await link(page, 'Watch the replay of Pacer').getAttribute('target')).toBe('_blank');
    await call(host, races.StartRace, { id: nextRaceId });
    await page.waitForURL(`/races/${nextRaceId}`);
    await showing(page);

    await call(friend, races.LeaveRace, { id: nextRaceId });
    await page.getByText('the race goes on without you').waitFor();
  }, 120_000);

  it('goes on from a podium that it was opened on, to the rematch and its shop', async () => {
    const racers = await players('Again', 'Anew');
    const room = await hostRoom(racers);
    await room.start();
    await room.finish(racers);
    const page = await world.open(room.path, racers[0]);
    // The podium is there before its script, and the header names the player only after it.
    await page.getByRole('banner').getByText('Again').waitFor();
    await button(page, 'Rematch').click();
    await panel(page, 'Racers').waitFor();
    await page.getByRole('heading', { name: 'Again’s room' }).waitFor();
    await button(page, 'Start the race').click();
    await showing(page);
  });

  it('rates a quick race, and shows that on the podium, the profile and the board', async () => {
    const [racer, warden] = await players('Swift', 'Warden');
    const page = await world.open('/race', racer);
    await button(page, 'Race now').click();
    await expectText(main(page), /^Quick race .* starts in 0:[01]\d/);
    await screenshot(page, 'race-gathering');
    await button(page, 'Cancel').click();
    await page.waitForURL('/race');
    expect(await call(racer, races.MyRace)).toBeNull();
    await page.close();

    const race = raceOf([racer], await call(racer, races.QuickRace));
    await runOutClock(race.id);
    const podium = await world.open(race.path);
    await panel(podium, 'Broadcast').waitFor();
    const { me, racers } = await race.finish([racer]);
    const { actionCount } = racers.find(({ id }) => id === me.id);
    await podium.reload();
    await button(podium, 'Verify it yourself').waitFor();
    const { rating } = await call(racer, '{ me { rating { value } } }');
    const value = rating.value.toLocaleString('en');

    const own = await world.open(race.path, racer);
    await expectText(
      main(own),
      RegExp(`Provisional rating ${value} ${rating.value - 1500} Race again`),
    );
    await link(own, 'Swift').click();
    await expectText(
      panel(own, 'Race rating'),
      RegExp(`${value} #1 Provisional, from 1 quick race`),
    );
    await expectText(panel(own, 'Races'), /Quick race I .* 4 racers -\d+/);
    await link(own, '#1').click();
    await expectText(own.getByRole('table'), RegExp(`1 Swift ?You 1 race, provisional ${value}`));
    await link(own, 'Watch the replay of Swift').click();
    await link(own, 'The whole race').click();
    await own.locator(PODIUM).first().waitFor();

    await world.inspect('race-podium', race.path, racer, 'a[download]');
    await world.inspect('race-profile', '/players/Swift', undefined, 'polyline');
    await world.inspect('race-ratings', '/leaderboards?mode=ratings', racer, 'table');
    await own.goto(`/runs/${me.id}?action=${actionCount}`);
    await own
      .getByText(/Lost, with the foes at/)
      .first()
      .waitFor();
    await screenshot(own, 'race-replay');
    await button(own, 'Take over from here').click();
    await own.getByRole('dialog').getByRole('button').last().click();
    await showing(own);

    const grant = [
      'admin',
      'grant',
      warden.name,
      'moderator',
      '--reason',
      'First',
      '--data',
      scratchFolder(),
    ];
    expect((await chaosforge(grant, { DATABASE_URL: world.databaseUrl() })).status).toBe(0);
    const admin = await world.open('/admin', warden);
    await choose(admin, 'Races');
    await admin.getByText('4 racers').click();
    await screenshot(admin, 'race-admin');
    await button(admin, 'Disqualify').click();
    await admin.getByLabel('Reason').fill('Threw the race');
    await admin.keyboard.press('Enter');
    await expectText(panel(podium, 'Standings'), /Swift Disqualified/);
    await world.inspect('race-admin-list', '/admin?tab=races', warden, 'summary');
  }, 300_000);
});
