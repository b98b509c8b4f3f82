import { Program } from '../../src/index.js';
import { show, tally } from '../../test/proof/figures.js';

const RUNS_BY_CHAPTER = { 1: 67, 5: 67, 10: 66 };
const TIMEOUT_MS = 900_000;

let runs, rescued;

async function runsOf([chapter, count]) {
  const rescuer = new Program('apps/e2e/release/review/rescuer.js', [chapter, String(count)]);
  const found = JSON.parse(await rescuer.result());
  show(`Rescues in chapter ${chapter}`, tally(found.map(({ outcome }) => outcome)));
  return found;
}

beforeAll(async () => {
  runs = (await Promise.all(Object.entries(RUNS_BY_CHAPTER).map(runsOf))).flat();
  rescued = runs.filter(({ outcome }) => outcome !== 'none');
  show('Rescues by their moves', tally(rescued.map(({ moves }) => moves)));
  show('Wins foretold', Math.round(rescued.reduce((sum, { winRate }) => sum + winRate, 0)));
}, TIMEOUT_MS);

describe('of 200 runs that standard loses', () => {
  it('at least half get a rescue', () => {
    expect(runs).toHaveLength(200);
    expect(rescued.length).toBeGreaterThanOrEqual(100);
  });

  it('every rescue is legal', () => {
    expect(rescued.filter(({ outcome }) => outcome === 'illegal')).toEqual([]);
  });

  it('at least 80% of the rescues win the real fight', () => {
    const won = rescued.filter(({ outcome }) => outcome === 'won');
    expect(won.length / rescued.length).toBeGreaterThanOrEqual(0.8);
  });
});
