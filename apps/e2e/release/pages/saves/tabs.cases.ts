import { screenshot } from '../../../src/index.js';
import { momentWhere, openAt, saveOf } from '../../../test/browser/saves.js';
import { button, showing } from '../../../test/browser/table.js';
import { expectAccessible, PHONE } from '../../../test/browser/visit.js';
import { call } from '../runs.js';
import { holdBack, retreat, said, start, tabBeside } from './steps.js';

const START_ARENA = 'mutation { startRun(mode: ARENA, chapter: 1) { run { id } } }';

export function tabCases(world) {
  it('keeps a floor that was won while a lobby stood open', async () => {
    const won = momentWhere(({ phase }) => phase === 'blessing');
    const page = await world.visit();
    await openAt(page, { ...won, actions: won.actions.slice(0, -1) });
    const lobby = await tabBeside(page, '/play?start=practice');
    await said(lobby, 'Floors won: 0');
    await button(page, 'Fight').click();
    await button(page, 'Continue').click();
    await said(lobby, 'Floors won: 1');
    await button(lobby, 'Continue').click();
    await showing(lobby, ['blessing']);
    await page.reload();
    await showing(page, ['blessing']);
  });

  it('gives each tab its own run after a reload, and names it', async () => {
    const ranked = await world.open('/play?start=arena', undefined, PHONE);
    await showing(ranked);
    const one = await start(await tabBeside(ranked, '/play?seed=one'));
    const two = await start(await tabBeside(ranked, '/play?seed=two&chapter=7'));
    for (const [tab, name] of [
      [ranked, /^Arena · I · /],
      [one, /^Practice · I · /],
      [two, /^Practice · VII · /],
    ]) {
      await tab.reload();
      await said(tab, name);
    }
    await screenshot(two, 'saves-table-phone');
    await two.goto('/play?start=practice');
    await said(two, /Practice, chapter VII.*two/);
    await expectAccessible(two);
    await screenshot(two, 'saves-lobby-phone');
  });

  it('sends a retreat that was pressed offline, and then starts a new run', async () => {
    world.excuseNetwork();
    const page = await world.open('/play?start=arena');
    await showing(page);
    const { runId } = (await saveOf(page)).ticket;
    // The old run's own retries never get through, so that it is Start that must send it.
    let sending = false;
    await page.route('**/graphql', (route) => {
      sending ||= route.request().postData().includes('query ReadSession');
      return sending ? route.fallback() : route.abort();
    });
    await retreat(page);
    await button(page, 'Play again').click();
    await said(page, 'has yet to reach the server');
    await start(page);
    expect((await saveOf(page)).ticket.runId).not.toBe(runId);
    const old = await call(page, 'query ($runId: ID!) { run(id: $runId) { actions } }', { runId });
    expect(old.actions).toEqual([{ type: 'retreat' }]);
  });

  it('names the run that is open elsewhere, and opens it only when asked', async () => {
    const guest = await world.player();
    const page = await world.open('/credits', guest);
    // The hub stays as it was sent, and so does not hear of the run.
    await holdBack(page, '**/graphql', 'query Hub');
    await page.goto('/hub');
    await page.getByRole('link', { name: guest.name }).waitFor();
    const { run } = await call(guest, START_ARENA);
    await button(page, 'Begin').click();
    await page.getByRole('dialog').getByText('Arena, chapter I').waitFor();
    await screenshot(page, 'saves-open-run');
    await page.getByRole('dialog').getByRole('button', { name: 'Continue' }).click();
    await showing(page);
    expect((await saveOf(page)).ticket.runId).toBe(run.id);

    await page.goto('/play?start=arena');
    await said(page, 'No new run was started');
  });
}
