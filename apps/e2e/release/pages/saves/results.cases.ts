import { screenshot } from '../../../src/index.js';
import { momentWhere, openAt } from '../../../test/browser/saves.js';
import { button, showing } from '../../../test/browser/table.js';
import { roomButton, query, told, veteran } from '../hub-steps.js';
import { call } from '../runs.js';
import { finish, link } from '../world.js';
import { holdBack, knightsRow, retreat, said, start } from './steps.js';

const heading = (page, name) => page.getByRole('heading', { name }).waitFor();

export function resultCases(world) {
  it('calls a won first trial by its name', async () => {
    const { ticket, ...won } = momentWhere(({ floorsWon }) => floorsWon === 3);
    const page = await world.visit();
    await openAt(page, { ...won, ticket: { ...ticket, floors: 3 } });
    await heading(page, 'First trial won');
  });

  it('offers no board for a run that entered none', async () => {
    const page = await world.open('/play?start=arena');
    await retreat(page);
    await said(page, 'Verified by the server');
    await heading(page, 'You retreated');
    await link(page, 'Watch the replay').waitFor();
    expect(await link(page, 'See the leaderboard').count()).toBe(0);
  });

  it('writes the floors of a chapter VII run alike in a list and in its replay', async () => {
    const player = await veteran(world, 'Climber');
    const { id } = await finish(player, { chapter: 7, floors: 2 });
    const { result } = await call(player, `{ run(id: "${id}") { result { floorReached } } }`);
    const won = Math.max(0, result.floorReached - 60);
    const page = await world.open('/players/Climber');
    const row = page.getByRole('listitem').filter({ hasText: 'Arena VII' });
    await row.getByText(`Floors won: ${won}`, { exact: true }).waitFor();
    await page.goto(`/runs/${id}`);
    await said(page, `Floors won: ${won} · Score`);
  });

  it('says what a coupon paid, whatever was spent elsewhere', async () => {
    const player = await veteran(world, 'Spender');
    await query(world, "INSERT INTO coupons VALUES ('SMALL', 5, 0, 1, now(), NULL)", []);
    const page = await world.open('/credits', player);
    await holdBack(page, '**/graphql', 'query Hub');
    await page.goto('/hub');
    await page.getByRole('banner').getByRole('link', { name: 'Spender' }).waitFor();
    await roomButton(page, 'Gifts').click();
    await page.getByLabel('Coupon code').fill('SMALL');
    await call(player, 'mutation { buyCosmetic(id: "slate_theme") { gold } }');
    await button(page, 'Redeem').click();
    await told(page, /^\+5 gold$/);
  });

  it('tells a player without the first seal what the Daily needs', async () => {
    const page = await world.open('/play?start=daily', await world.player('Fresh'));
    await said(page, 'clear chapter I in the Arena or the Campaign');
    expect(await button(page, 'Start').getAttribute('aria-disabled')).toBe('true');
  });

  it('says that midnight ended a Daily, and what came too late', async () => {
    const page = await start(await world.open('/play?start=daily', await veteran(world, 'Owl')));
    await knightsRow(page).click();
    world.setClock('2031-03-13T00:00:01Z');
    await showing(page, ['ended']);
    await page.reload();
    await heading(page, 'The Daily closed at 00:00 UTC');
    await said(page, 'Your last move here came too late');
    await said(page, 'Verified by the server');
    await screenshot(page, 'saves-midnight');
  });
}
