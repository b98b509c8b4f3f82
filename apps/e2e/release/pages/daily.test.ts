import { describeInBrowser, screenshot } from '../../src/index.js';
import { marginMeter } from '../../test/browser/puzzles.js';
import { button, showing } from '../../test/browser/table.js';
import { call } from './runs.js';
import { holdBack, retreat } from './saves/steps.js';
import { clearChapter, expectRows, finish, link, worldForSuite } from './world.js';

// Chapters take turns, and this day falls to the first.
const DAY = '2031-03-12';
const NEXT_DAY = '2031-03-13';

describeInBrowser('the Daily', () => {
  const world = worldForSuite(`${DAY}T12:00:00Z`);
  let early, late;

  beforeAll(async () => {
    [early, late] = await Promise.all([world.player('Early Bird'), world.player('늦잠꾸러기')]);
    await Promise.all([clearChapter(early), clearChapter(late)]);
  }, 180_000);

  it('counts down by the server’s clock, and tells a newcomer how to get in', async () => {
    const page = await world.open('/daily', await world.player('Newcomer'));
    expect(await page.getByRole('timer').innerText()).toMatch(/^11:5\d:\d\d$/);
    await page.getByRole('img', { name: 'Done' }).waitFor();
    expect(await link(page, 'Clear chapter I').getAttribute('href')).toBe('/play?chapter=1');
    expect(await link(page, 'Play your attempt').count()).toBe(0);
    await world.inspect('daily-locked', '/daily', undefined, '[role=timer]');
  });

  it('gives one attempt, which can be watched and resumed', async () => {
    const page = await world.open('/daily', late);
    await link(page, 'Play your attempt').click();
    await page.getByText('This is the attempt that counts.').waitFor();
    await screenshot(page, 'daily-lobby');
    await button(page, 'Start').click();
    await showing(page);

    const spectator = await world.open('/daily');
    await spectator.getByRole('region', { name: 'Playing now' }).getByText(late.name).click();
    await spectator.getByRole('region', { name: 'Shop' }).waitFor();
    await spectator.close();

    await page.goto('/daily');
    await link(page, 'Resume your attempt').click();
    await showing(page);
    await page.goto('/daily');
    await link(page, 'Resume your attempt').waitFor();

    const { openRun } = await call(late, '{ me { openRun { id } } }');
    await call(late, 'mutation ($id: ID!) { abandonRun(runId: $id) { id } }', openRun);
    await page.getByText('You have had today’s attempt.').waitFor();
    expect(await link(page, /Play your attempt|Resume/).count()).toBe(0);
    await page.goto('/play?start=daily');
    await page.getByText('You have had today’s attempt.').waitFor();
    await link(page, 'Practise this tower').click();
    await showing(page);
  });

  it('holds back the margin in Practice of the tower while the attempt is open, on any device', async () => {
    const player = await world.player('Rehearser');
    await clearChapter(player);
    const practice = await world.open(`/play?tower=${DAY}`, player);
    await button(practice, 'Show the margin').click();
    const margin = practice.locator('[data-margin]').first();
    await margin.waitFor({ state: 'attached' });

    const attempt = await practice.context().newPage();
    await attempt.goto('/play?start=daily');
    await attempt.getByText('This is the attempt that counts.').waitFor();
    await button(attempt, 'Start').click();
    await showing(attempt);
    expect(await marginMeter(attempt).count()).toBe(0);
    await practice.getByText('while your Daily attempt on this tower is open').waitFor();
    expect(await marginMeter(practice).count()).toBe(0);

    // A browser with the session, and no save of the attempt.
    const elsewhere = await world.open('/credits', player);
    await holdBack(elsewhere, '**/graphql', 'query OpenRun');
    await elsewhere.goto(`/play?tower=${DAY}`);
    await elsewhere.getByText('while your Daily attempt on this tower is open').waitFor();

    await retreat(attempt);
    await margin.waitFor({ state: 'attached' });
  });

  it('opens a replay at once, and at midnight moves the day to the archive', async () => {
    // Bad luck can beat the bot before floor 3, so players come until one is ranked.
    let run = await finish(early, { mode: 'DAILY' });
    for (let tries = 0; !run.rewards.ranked && tries < 5; tries++) {
      early = await world.player(`Early Bird ${tries}`);
      await clearChapter(early);
      run = await finish(early, { mode: 'DAILY' });
    }
    await world.inspect('daily', '/daily', early, 'tbody');

    const page = await world.open('/daily', late);
    await expectRows(page, [early.name]);
    await page.locator(`tbody a[href="/runs/${run.id}"]`).click();
    await button(page, 'Verify it yourself').click();
    await page.getByText('and its common secret').waitFor();
    await page.getByText('Every check passed.').waitFor();
    await page.keyboard.press('Escape');
    await button(page, 'Take over from here').click();
    await button(page, 'Play on').click();
    await showing(page);

    world.setClock(`${DAY}T23:59:55Z`);
    await page.goto('/daily');
    await page.locator(`time[datetime="${NEXT_DAY}"]`).waitFor();
    await link(page, 'Play your attempt').waitFor();
    await link(page, /Early Bird/).click();
    await expectRows(page, [early.name]);
    await page.locator(`tbody a[href="/runs/${run.id}"]`).waitFor();
    await page
      .locator('tbody')
      .getByRole('img', { name: /Ochler/ })
      .waitFor();
    await world.inspect('daily-past', `/daily?day=${DAY}`, early, 'tbody');

    await page.goto('/daily?day=2020-01-01');
    await page.getByText('No Daily was played on that day.').waitFor();
  }, 120_000);
});
