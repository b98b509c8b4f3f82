import { readFileSync } from 'node:fs';
import { sampleRun } from '@chaosforge/bots/testing';
import { ALL_MODES, battlePlanOf, goodsOf } from '@chaosforge/engine';
import { drawLabels, readReplay } from '@chaosforge/replay';
import { fatalFightOf, fightsOf, marginsOf, mistakesOf, reviewFloor } from '../src/index.js';
import { scaled, wins } from '../src/samples.js';
import { after, logOf, lostRuns } from './runs.js';

const [{ log, fight: fatal }] = lostRuns(1, 1);
const fights = fightsOf(log);

describe('a margin', () => {
  it('is the last percentage at which the squad wins most of its samples', () => {
    for (const { state } of fights) {
      const winsAt = (percent) =>
        [0, 1, 2, 3, 4].filter((sample) => wins(scaled(battlePlanOf(state), percent), sample))
          .length;

      const { margin } = marginsOf(state);

      expect(winsAt(margin)).toBeGreaterThanOrEqual(3);
      expect(winsAt(margin + 1)).toBeLessThan(3);
    }
  });

  it('looks ahead to the next boss, who is this floor’s foe on the fifth', () => {
    const [first, fifth] = [fights[0], fights[4]].map(({ state }) => marginsOf(state));

    expect([first.bossFloor, fifth.bossFloor]).toEqual([5, 5]);
    expect(first.bossMargin).toBeLessThan(first.margin);
    expect(fifth.bossMargin).toBe(fifth.margin);
  });

  it('has no boss in a trial that ends before one', () => {
    const { state } = fights[0];

    expect(marginsOf({ ...state, ticket: { ...state.ticket, floors: 3 } })).toMatchObject({
      bossMargin: null,
      bossFloor: null,
    });
  });

  it('is refused outside a shop', () => {
    const ended = after(fatal.state, [{ type: 'retreat' }]);

    expect(() => marginsOf(ended)).toThrow('in a shop');
  });
});

describe('a floor’s best packing', () => {
  const released = new URL(
    '../../../releases/1/replays/arena-5-sample-20.cfreplay',
    import.meta.url,
  );

  it.each([
    ...ALL_MODES.map((mode, index) => [mode, sampleRun(index, 12)]),
    ['a run of random moves', sampleRun(120, 12)],
    ['ruleset 1', readReplay(readFileSync(released)).replay],
  ])('is legal, spends nothing and has the margin stated, in %s', (_, replay) => {
    const fight = fightsOf(logOf(replay)).slice(0, 3).at(-1);

    const { margin, bestMargin, actions } = reviewFloor(fight);

    const packed = after(fight.state, actions);
    const itemsOf = (state) =>
      new Set(goodsOf(state).flatMap(({ uid, spec }) => (spec.kind === 'item' ? uid : [])));
    expect(marginsOf(packed).margin).toBe(bestMargin);
    expect(Math.sign(bestMargin - margin)).toBe(Math.sign(actions.length));
    expect(packed.reserve).toBe(fight.state.reserve);
    expect(itemsOf(packed)).toEqual(itemsOf(fight.state));
    expect(after(packed, [{ type: 'fight' }], log.keys[0]).outcomes).not.toEqual([]);
  });

  it('is the same for a copy of the state, such as a thread is sent', () => {
    expect(reviewFloor(structuredClone(fatal))).toEqual(reviewFloor(fatal));
  });
});

describe('a run’s fights', () => {
  it('need only the keys drawn so far, and leave out the decision that is open', () => {
    const actions = log.actions.slice(0, fights[2].actionIndex);
    const keys = log.keys.slice(0, drawLabels(actions).length);

    const sofar = fightsOf({ ticket: log.ticket, actions, keys });

    expect(sofar).toEqual(fights.slice(0, 2));
    expect(fatalFightOf(sofar)).toBeNull();
  });

  it('stop at an illegal action', () => {
    const actions = log.actions.toSpliced(fights[1].actionIndex, 0, { type: 'sell', item: 9999 });

    expect(fightsOf({ ...log, actions })).toHaveLength(1);
  });

  it('have no fatal one in a race', () => {
    const raced = fightsOf(logOf(sampleRun(125)));
    const upToLoss = raced.slice(0, raced.findIndex(({ won }) => !won) + 1);

    expect(upToLoss.at(-1)).toMatchObject({ won: false, state: { ticket: { mode: 'RACE' } } });
    expect(fatalFightOf(upToLoss)).toBeNull();
  });
});

it('puts a fight that was thrown away first, and marks no safe, hopeless or well-packed one', () => {
  const floors = [
    [true, 250, 400],
    [true, 120, 140],
    [true, 102, 150],
    [true, 110, 112],
    [false, 30, 60],
    [false, 98, 101],
  ].map(([won, margin, bestMargin], index) => ({ floor: index + 1, won, margin, bestMargin }));

  expect(mistakesOf(floors).map(({ floor }) => floor)).toEqual([6, 3, 2]);
  expect(mistakesOf([floors[0], floors[3], floors[4]])).toEqual([]);
});
