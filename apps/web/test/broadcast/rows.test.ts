import { newLeaderOf } from '@/broadcast/floors';
import { rowsAt } from '@/broadcast/rows';
import { floorsOf, loss, randomOutcomes, SEEDS, win, withOtherFuture } from './a-race';

const lines = (rows) => rows.map(({ id, place, points }) => `${place} ${id} ${points}`);

describe('a broadcast’s standings', () => {
  it('move as each battle is won, and score the losers with the last', () => {
    const [floor] = floorsOf({ ann: [loss(50, 100)], bob: [loss(300, 900)], cy: [win(100)] });
    expect(lines(rowsAt(floor, 99))).toEqual(['null ann 0', 'null bob 0', 'null cy 0']);
    expect(lines(rowsAt(floor, 100))).toEqual(['1 cy 4', 'null ann 0', 'null bob 0']);
    expect(lines(rowsAt(floor, 300))).toEqual(['1 cy 4', '2 ann 2', '3 bob 0']);
  });

  it('tell who has climbed, and who has taken the lead', () => {
    const floors = floorsOf({ ann: [win(90), win(200)], bob: [win(100), win(100)] });
    expect(floors.map(newLeaderOf)).toEqual([undefined, 'bob']);
    expect(rowsAt(floors[1], 200)).toMatchObject([
      { id: 'bob', climbed: 1, gained: 2 },
      { id: 'ann', climbed: -1, gained: 0 },
    ]);
  });

  it('show a racer as gone only from the floor that they miss, and the disqualified never', () => {
    const [first, second] = floorsOf(
      { ann: [win(50)], bob: [win(90), win(90)], cy: [win(10), win(10)] },
      { ann: 'LEFT', cy: 'DISQUALIFIED' },
    );
    expect(rowsAt(first, 90)).toMatchObject([{ id: 'ann', left: false }, { id: 'bob' }]);
    expect(rowsAt(second, 0)).toMatchObject([{ id: 'bob' }, { id: 'ann', left: true }]);
  });

  it('begin a floor as they ended the last, and are the same however its battles will end', () => {
    for (const seed of SEEDS) {
      const outcomes = randomOutcomes(seed);
      const [first, floor] = floorsOf(outcomes);
      expect(lines(rowsAt(floor, 0))).toEqual(lines(rowsAt(first, first.lastTick)));
      for (let tick = 0; tick < Math.min(floor.lastTick, 460); tick += 90) {
        const [, other] = floorsOf(withOtherFuture(outcomes, tick));
        expect(lines(rowsAt(other, tick))).toEqual(lines(rowsAt(floor, tick)));
      }
    }
  });
});
