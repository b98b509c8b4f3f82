import { byPlace } from '@/race/live-race';
import { featuredOf, gridOf, runningTotalsOf } from '@/race/results/chart-lines';

it('adds up a racer’s points floor by floor', () => {
  expect(runningTotalsOf([2, 0, 5])).toEqual([0, 2, 2, 7]);
});

it('has a few whole grid lines that reach the top, for any score that a race can give', () => {
  expect(gridOf(12)).toEqual([0, 5, 10, 15]);
  for (let most = 0; most <= 744; most++) {
    const grid = gridOf(most);
    expect(grid.at(-1)).toBeGreaterThanOrEqual(Math.max(1, most));
    expect(grid.length).toBeLessThanOrEqual(6);
    expect(grid.every(Number.isInteger)).toBe(true);
  }
});

it('names the leaders, and the viewer however far behind', () => {
  const field = (own: number) => [0, 1, 2, 3, 4].map((id) => ({ id, mine: id === own }));
  const ids = (own: number) => featuredOf(field(own), 3).map(({ id }) => id);
  expect([ids(1), ids(4), ids(-1)]).toEqual([
    [0, 1, 2],
    [0, 1, 4],
    [0, 1, 2],
  ]);
});

it('lists racers with no place last, as they sat down', () => {
  const racers = [null, 2, null, 1].map((place, seat) => ({ place, seat }));
  expect(byPlace(racers).map(({ seat }) => seat)).toEqual([3, 1, 0, 2]);
});
