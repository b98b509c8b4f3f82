import { rulesetOf } from '@chaosforge/content';
import { compareResults } from '@chaosforge/engine';
import fc from 'fast-check';
import {
  boardId,
  boardWithId,
  commandersBoard,
  periodAt,
  periodNamed,
  sortKeysOf,
} from '../src/boards/index.js';
import { later } from '@chaosforge/platform';
import { byClearTime, byScore, byScoreOfRuleset1 } from './plain-sort.js';

const SEEDED = { seed: 6, numRuns: 500 };
const aTime = fc.date({ min: new Date('2001'), max: new Date('2199'), noInvalidDate: true });
const aBoundedKind = fc.constantFrom('SEASON', 'WEEK', 'DAY');

describe('periods', () => {
  it.each([
    ['WEEK', '2026-12-27T23:59:59.999Z', '2026-W52'],
    ['WEEK', '2026-12-28T00:00:00.000Z', '2026-W53'],
    ['WEEK', '2027-01-03T12:00:00.000Z', '2026-W53'],
    ['WEEK', '2024-12-30T00:00:00.000Z', '2025-W01'],
    ['SEASON', '2026-09-30T23:59:59.999Z', '2026-Q3'],
    ['SEASON', '2026-10-01T00:00:00.000Z', '2026-Q4'],
    ['DAY', '2028-02-29T23:59:59.999Z', '2028-02-29'],
  ])('the %s at %s is %s', (kind, time, key) => {
    expect(periodAt(kind, new Date(time)).key).toBe(key);
  });

  it('cover time with no gap or overlap, and are found again by key', () => {
    const property = fc.property(aBoundedKind, aTime, (kind, time) => {
      const period = periodAt(kind, time);
      expect(period.startsAt <= time && time < period.endsAt).toBe(true);
      expect(periodAt(kind, later(period.endsAt, -1))).toEqual(period);
      expect(periodAt(kind, period.endsAt).startsAt).toEqual(period.endsAt);
      expect(periodNamed(kind, period.key)).toEqual(period);
    });
    fc.assert(property, SEEDED);
  });

  it.each([
    ['WEEK', '2025-W53'],
    ['WEEK', '2026-Q1'],
    ['SEASON', '2026-Q5'],
    ['DAY', '2026-02-30'],
    ['DAY', '0001-01-01'],
    ['ALL_TIME', '2026-Q1'],
  ])('there is no %s called %s', (kind, key) => {
    expect(periodNamed(kind, key)).toBeNull();
  });
});

describe('board ids', () => {
  it('give back the board that they were made from', () => {
    const aBoard = fc.record({
      kind: fc.constantFrom('SCORE', 'CLEAR_TIME'),
      ruleset: fc.integer({ min: 1, max: 999 }),
      mode: fc.constantFrom('ARENA', 'CAMPAIGN', 'DAILY', 'DEPTHS'),
      chapter: fc.integer({ min: 1, max: 100 }),
      league: fc.constantFrom('HUMAN', 'BOT'),
      period: fc
        .tuple(fc.oneof(aBoundedKind, fc.constant('ALL_TIME')), aTime)
        .map(([kind, time]) => periodAt(kind, time)),
    });
    const property = fc.property(aBoard, (board) => {
      expect(boardWithId(boardId(board), [])).toEqual(board);
    });
    fc.assert(property, SEEDED);
    expect(boardWithId(boardId(commandersBoard('BOT')), [])).toEqual(commandersBoard('BOT'));
  });

  it('keep the digits that are stored', () => {
    const period = periodAt('WEEK', new Date('2026-12-25'));
    const board = { kind: 'CLEAR_TIME', ruleset: 1, mode: 'DAILY', chapter: 7, league: 'BOT' };
    expect(boardId({ ...board, period })).toBe(1_2_007_1_1_2_20808);
  });
});

describe('sort keys', () => {
  const aFigure = fc.oneof(fc.integer({ min: 254, max: 257 }), fc.nat(2_000_000_000));
  const aRun = fc.record({
    cleared: fc.boolean(),
    floorReached: fc.constantFrom(0, 3, 4, 100),
    score: aFigure,
    battleTicks: aFigure,
    submission: fc.integer({ min: 1, max: 2 ** 47 }),
  });

  it.each([
    [1, byScoreOfRuleset1],
    [2, byScore],
  ])('compare as bytes the way that runs of ruleset %d compare', (ruleset, order) => {
    const rules = rulesetOf(ruleset);
    const property = fc.property(aRun, aRun, (a, b) => {
      const [keysA, keysB] = [a, b].map((run) => sortKeysOf(rules, run, run.submission));
      expect(keysA.scoreKey.compare(keysB.scoreKey)).toBe(Math.sign(order(a, b)));
      expect(compareResults(rules, a, b) || a.submission - b.submission).toBe(order(a, b));
      expect(keysA.clearTimeKey !== null).toBe(a.cleared);
      if (!a.cleared || !b.cleared) return;
      expect(keysA.clearTimeKey.compare(keysB.clearTimeKey)).toBe(Math.sign(byClearTime(a, b)));
    });
    fc.assert(property, SEEDED);
  });
});
