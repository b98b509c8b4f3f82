import { keyOf } from '@chaosforge/content/test-support';
import { RACER_FATES, diceFrom, pickOne, seriesTableOf, standingsOf } from '../../src/index.js';
import { sumOf } from '../../src/index.js';

const win = (ticks, boss = false) => ({ won: true, ticks, foeHpLeft: 0, boss });
const loss = (foeHpLeft, ticks = 100) => ({ won: false, ticks, foeHpLeft, boss: false });
const racer = (id, outcomes, fate = 'RACING') => ({ id, fate, outcomes });
const table = (...racers) =>
  standingsOf(racers).map(({ id, place, points }) => [id, place, points]);

describe('a floor', () => {
  it('ranks wins by ticks, above losses by the HP left to the foes', () => {
    const outcomes = { a: loss(900, 500), b: win(1800), c: loss(5, 900), d: win(40) };
    expect(table(...Object.entries(outcomes).map(([id, one]) => racer(id, [one])))).toEqual([
      ['d', 1, 6],
      ['b', 2, 4],
      ['c', 3, 2],
      ['a', 4, 0],
    ]);
  });

  it('gives a point for a tie, and equals share a place', () => {
    expect(table(racer('c', [win(9)]), racer('b', [win(5)]), racer('a', [win(5)]))).toEqual([
      ['a', 1, 3],
      ['b', 1, 3],
      ['c', 3, 0],
    ]);
  });

  it('counts double with a boss', () => {
    const [first] = standingsOf([
      racer('a', [win(9), win(50, true)]),
      racer('b', [win(1), win(51, true)]),
    ]);
    expect(first).toMatchObject({ id: 'a', points: 4, ticks: 59 });
    expect(first.floors).toEqual([
      { place: 2, points: 0 },
      { place: 1, points: 4 },
    ]);
  });
});

describe('a race', () => {
  const [fast, slow] = [Array(3).fill(win(10)), Array(3).fill(win(20))];

  it('settles equal points by fewer ticks in all', () => {
    expect(table(racer('a', [win(10), win(99)]), racer('b', [win(20), win(30)]))).toEqual([
      ['b', 1, 2],
      ['a', 2, 2],
    ]);
  });

  it('places leavers last, whatever their points, and the earlier below the later', () => {
    const early = racer('early', [win(1)], 'LEFT');
    const late = racer('late', fast.slice(0, 2), 'LEFT');
    expect(table(early, late, racer('stayed', slow))).toEqual([
      ['stayed', 1, 6],
      ['late', 2, 6],
      ['early', 3, 4],
    ]);
  });

  it.each(['DROPPED', 'DISQUALIFIED'])('is reckoned as if one who is %s had never come', (fate) => {
    const others = [racer('a', slow), racer('b', [loss(1), loss(1), loss(1)])];
    expect(table(racer('out', fast, fate), ...others)).toEqual([
      ...table(...others),
      ['out', null, 0],
    ]);
  });

  it('has everybody first before a floor is fought', () => {
    expect(table(racer('a', []), racer('b', [])).map(([, place]) => place)).toEqual([1, 1]);
  });
});

describe('any race', () => {
  // Few values, so that ties are common.
  function anyRace(seed, fates) {
    const dice = diceFrom(keyOf(seed));
    return Array.from({ length: 2 + dice.below(31) }, (_, seat) => {
      const fate = pickOne(dice, fates);
      const outcomes = Array.from(
        { length: fate === 'RACING' ? 5 : dice.below(5) },
        (_, floor) => ({
          ...(dice.below(4) ? win(dice.below(4)) : loss(dice.below(3))),
          boss: floor === 4,
        }),
      );
      return { ...racer(`racer-${seat}`, outcomes, fate), lot: dice.below(1000) };
    });
  }
  const seeds = [...Array(100).keys()];

  it('shares out two points for each pair and floor, and four with a boss', () => {
    for (const racers of seeds.map((seed) => anyRace(seed, ['RACING']))) {
      const pairs = (racers.length * (racers.length - 1)) / 2;
      expect(sumOf(standingsOf(racers), ({ points }) => points)).toBe(pairs * (4 * 2 + 4));
    }
  });

  it('stands the same in any order of seats', () => {
    for (const racers of seeds.map((seed) => anyRace(seed, RACER_FATES))) {
      expect(standingsOf(racers.toSorted((a, b) => a.lot - b.lot))).toEqual(standingsOf(racers));
    }
  });
});

describe('a series', () => {
  const finish = (id, place, points, ticks = 100) => ({ id, place, points, ticks });
  const order = (...races) => seriesTableOf(races).map(({ id, place }) => `${place} ${id}`);

  it('sums the points of those who came and went, and nothing of the unplaced', () => {
    expect(
      seriesTableOf([
        [finish('a', 1, 8), finish('b', 2, 4), finish('cheat', null, 0)],
        [finish('c', 1, 7), finish('b', 2, 5)],
      ]),
    ).toEqual([
      { id: 'b', place: 1, points: 9, wins: 0, ticks: 200, pointsByRace: [4, 5] },
      { id: 'a', place: 2, points: 8, wins: 1, ticks: 100, pointsByRace: [8, null] },
      { id: 'c', place: 3, points: 7, wins: 1, ticks: 100, pointsByRace: [null, 7] },
    ]);
  });

  it('settles equal points by wins, then races run, then ticks', () => {
    expect(order([finish('a', 2, 6, 1), finish('b', 1, 6)])).toEqual(['1 b', '2 a']);
    expect(order([finish('a', 2, 6)], [finish('b', 2, 3)], [finish('b', 2, 3)])[0]).toBe('1 b');
    expect(order([finish('a', 1, 6)], [finish('b', 1, 6, 99)])).toEqual(['1 b', '2 a']);
    expect(order([finish('a', 1, 6)], [finish('b', 1, 6)])).toEqual(['1 a', '1 b']);
  });
});
