import { closestOf, cutAt, planOf, timeOfTick } from '@/broadcast/director';
import { floorsOf, loss, randomOutcomes, SEEDS, win, withOtherFuture } from './a-race';

const FIELD = { ann: [win(100)], bob: [win(200)], cy: [win(204)], di: [loss(400)] };

describe('the director', () => {
  it('shows the wall, the last battles large, the order, and then the leaders and the closest fight', () => {
    const [floor] = floorsOf({ ...FIELD, cy: [win(260)], ed: [win(104)] });
    expect(planOf(floor, 16).cuts.map(({ shot }) => shot)).toEqual([
      { kind: 'wall', racers: ['ann', 'bob', 'cy', 'di', 'ed'] },
      { kind: 'closeUp', racers: ['cy', 'di'] },
      { kind: 'order' },
      { kind: 'packing', racer: 'ann' },
      { kind: 'closest', racers: ['ann', 'ed'], fromTick: 0 },
      { kind: 'packing', racer: 'ed' },
      { kind: 'packing', racer: 'bob' },
    ]);
  });

  it('keeps two racers side by side to the end', () => {
    const [floor] = floorsOf({ ann: [win(100)], bob: [win(400)] });
    const { shot } = cutAt(planOf(floor, 16), timeOfTick(floor, 400));
    expect(shot).toEqual({ kind: 'wall', racers: ['ann', 'bob'] });
  });

  it('opens on the leaders, and gives a finished battle’s tile to the best who has none', () => {
    const [, floor] = floorsOf({
      di: [win(40), win(400)],
      cy: [win(30), win(400)],
      bob: [win(20), win(400)],
      ann: [win(10), win(100)],
    });
    const walls = planOf(floor, 2).walls.map(({ shot }) => shot.racers);
    expect(walls).toEqual([
      ['ann', 'bob'],
      ['cy', 'bob'],
    ]);
  });

  it.each([
    ['the two nearest wins', FIELD, ['bob', 'cy']],
    ['the higher of two equal gaps', { a: [win(50)], b: [win(60)], c: [win(70)] }, ['a', 'b']],
    ['without two wins, the narrowest loss', { a: [loss(9)], b: [loss(9, 4)], c: [win(9)] }, ['b']],
  ])('takes as the closest fight %s', (_, outcomes, ids) => {
    expect(closestOf(floorsOf(outcomes)[0]).map(({ id }) => id)).toEqual(ids);
  });

  it('leaves the screen to a spectator who has chosen', () => {
    const [floor] = floorsOf(FIELD);
    const plan = planOf(floor, 16);
    const bob = { kind: 'racer', id: 'bob' };
    expect(cutAt(plan, plan.orderAt - 1).shot).toEqual({ kind: 'closeUp', racers: ['di'] });
    expect(cutAt(plan, plan.orderAt - 1, bob).shot).toEqual({ kind: 'closeUp', racers: ['bob'] });
    expect(cutAt(plan, plan.end - 1, bob).shot).toEqual({ kind: 'packing', racer: 'bob' });
    expect(cutAt(plan, plan.end - 1, { kind: 'wall' }).shot.racers).toHaveLength(4);
  });

  it('fills the wall with different racers, cuts in order, and takes as long on any screen', () => {
    for (const seed of SEEDS) {
      const [, floor] = floorsOf(randomOutcomes(seed));
      const [small, large] = [planOf(floor, 4), planOf(floor, 16)];
      for (const { shot } of large.walls) {
        expect(new Set(shot.racers).size).toBe(Math.min(16, floor.scores.length));
      }
      const times = small.cuts.map(({ at }) => at);
      expect(times).toEqual(times.toSorted((one, other) => one - other));
      expect([small.orderAt, small.end]).toEqual([large.orderAt, large.end]);
    }
  });

  it('gives no result away: a shot is the same however the battles under way will end', () => {
    for (const seed of SEEDS) {
      const outcomes = randomOutcomes(seed);
      const [, floor] = floorsOf(outcomes);
      for (let tick = 0; tick < Math.min(floor.lastTick, 460); tick += 45) {
        const [, other] = floorsOf(withOtherFuture(outcomes, tick));
        const time = timeOfTick(floor, tick);
        expect(cutAt(planOf(other, 6), time)).toEqual(cutAt(planOf(floor, 6), time));
      }
    }
  });
});
