import { currentRuleset as rules } from '@chaosforge/content';
import { attachRefusal, goodsOf, isGear, moduleCostOf } from '@chaosforge/engine';
import { screenshot } from '../../../src/index.js';
import { momentWhere, openAt, stateOf } from '../../../test/browser/saves.js';
import { button } from '../../../test/browser/table.js';
import { expectAccessible } from '../../../test/browser/visit.js';
import { retreatAt, watchFile } from '../runs.js';
import { STILL, closeDialog, press } from './controls.js';

const CHAPTER = 3;
const benchOf = (page) => page.getByRole('dialog', { name: 'Workbench' });

/** The fittings on other gear, as the first gear of the rail would take them. */
function candidatesIn(state) {
  const [gear, ...others] = goodsOf(state).filter(
    ({ spec }) => spec.kind === 'item' && isGear(spec),
  );
  return others
    .flatMap(({ fittings }) => fittings)
    .map((fitting) => ({
      cost: moduleCostOf(rules, fitting, gear),
      fits: !attachRefusal(rules, fitting, gear),
    }));
}

/** The two orders differ only if something cheap does not fit, and something dearer does. */
function sortsBothWays(state) {
  const all = state.phase === 'shop' ? candidatesIn(state) : [];
  return all.some(
    (cheap) => !cheap.fits && all.some(({ fits, cost }) => fits && cost > cheap.cost),
  );
}

const isRising = (numbers) => numbers.every((value, at) => value >= (numbers[at - 1] ?? value));

export function workbenchCases(site) {
  const moment = momentWhere(sortsBothWays, CHAPTER);

  it('sorts by what fits or by cost, and dims misfits', async () => {
    const page = await site.visit(STILL);
    await openAt(page, moment);
    await press(page, 'e');
    const list = benchOf(page).locator('ul:has(> li b)').first();
    await list.waitFor();
    const read = () =>
      list.locator('> li').evaluateAll((rows) =>
        rows.map((row) => ({
          cost: Number(/Cost (\d+)/.exec(row.textContent)?.[1] ?? 0),
          misfit: Number(
            ![...row.querySelectorAll('button')].some((one) => one.innerText === 'Fit'),
          ),
          dimmed: Number(getComputedStyle(row.firstElementChild).filter !== 'none'),
        })),
      );

    const byFit = await read();
    expect(byFit.length).toBeGreaterThanOrEqual(candidatesIn(await stateOf(page)).length);
    expect(byFit.map(({ dimmed }) => dimmed)).toEqual(byFit.map(({ misfit }) => misfit));
    await benchOf(page).getByRole('radio', { name: 'By cost' }).click();
    const orders = [byFit, await read()].map((rows) => ({
      fit: isRising(rows.map(({ misfit }) => misfit)),
      cost: isRising(rows.map(({ cost }) => cost)),
    }));
    expect(orders).toEqual([
      { fit: true, cost: false },
      { fit: false, cost: true },
    ]);
    await closeDialog(page);
  });

  it('lets a spectator look, and change nothing', async () => {
    const page = await site.visit(STILL);
    await watchFile(page, retreatAt(moment));
    await press(page, 'End', 'ArrowLeft');
    await button(page, 'Workbench').click();
    await benchOf(page).getByText('View only').waitFor();
    await press(page, 'e');
    await benchOf(page)
      .getByText(/^Level \d/)
      .first()
      .waitFor();
    await screenshot(page, 'theatre-workbench');
    await expectAccessible(page);
    const moves = benchOf(page).getByRole('button', {
      name: /^(Fit|Remove|Upgrade)/,
      disabled: false,
    });
    expect(await moves.count()).toBe(0);
    await closeDialog(page);
  });
}
