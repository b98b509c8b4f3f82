import { anItem, aRun, fight, play, slayer } from '@chaosforge/content/test-support';
import { MOVES_PER_FLOOR_MAX, plainestMoveOf, refereeBatch } from '../../src/index.js';

const lamp = (upkeep) => anItem({ id: `lamp-${upkeep}`, upkeep });
const shop = aRun({ items: [slayer], offers: [anItem()] });
const [reroll, bless] = [{ type: 'reroll' }, { type: 'bless', choice: 0 }];
const lock = { type: 'lock', offer: 0, locked: true };
const undercharge = (item) => ({ type: 'undercharge', item, on: true });

describe('the referee', () => {
  const judge = (batch, kind = 'commit', log = [fight, bless], state = shop) =>
    refereeBatch({ state, log }, batch, kind);

  it('plays a batch up to its draw', () => {
    const state = play(shop, lock);
    expect(judge([lock, fight])).toEqual({ ok: true, state, draw: fight });
    expect(judge([lock, reroll], 'reroll')).toEqual({ ok: true, state, draw: reroll });
  });

  it.each([
    ['no-such-item', 3, [lock, { type: 'sell', item: 9 }, fight], 'commit'],
    ['wrong-phase', 2, [bless], 'commit'],
    ['wrong-ending', 2, [], 'commit'],
    ['wrong-ending', 2, [lock], 'commit'],
    ['wrong-ending', 3, [lock, reroll], 'commit'],
    ['wrong-ending', 2, [fight], 'reroll'],
    ['draw-before-end', 2, [reroll, fight], 'commit'],
    ['draw-before-end', 2, [fight, reroll], 'reroll'],
    ['no-retreat', 2, [{ type: 'retreat' }], 'commit'],
  ])('names %s at index %i of the log, for %j', (cause, index, batch, kind) => {
    const message = expect.stringContaining(`Action ${index} `);
    expect(judge(batch, kind)).toEqual({ ok: false, cause, index, message });
  });

  it('refuses a fight that cannot be paid for', () => {
    const broke = aRun({ reserve: 0, items: [lamp(5)] });
    expect(judge([fight], 'commit', [], broke)).toMatchObject({ cause: 'upkeep-unpaid', index: 0 });
  });

  it('bounds the moves of each floor, but always lets a racer fight', () => {
    const full = Array(MOVES_PER_FLOOR_MAX).fill(lock);
    expect(judge([...full, fight]).ok).toBe(true);
    expect(judge([lock, fight], 'commit', full)).toMatchObject({ cause: 'too-many-moves' });
    expect(judge([reroll], 'reroll', full)).toMatchObject({ cause: 'too-many-moves' });
    expect(judge([lock, fight], 'commit', [...full, fight, bless]).ok).toBe(true);
    const pack = { type: 'pack', member: 0, items: Array(MOVES_PER_FLOOR_MAX).fill({}) };
    expect(judge([lock, fight], 'commit', [pack])).toMatchObject({ cause: 'too-many-moves' });
  });
});

describe('the plainest move', () => {
  it('fights with the table as it stands, even with an overfull stash', () => {
    const state = aRun({ items: [slayer, lamp(5)], stash: Array(20).fill(anItem()) });
    expect(plainestMoveOf(state)).toEqual([fight]);
    expect(play(state, fight).floorsWon).toBe(1);
  });

  it('undercharges the dearest items, and no more than it must', () => {
    const items = [lamp(2), lamp(9), lamp(5)];
    expect(plainestMoveOf(aRun({ items, reserve: 7 }))).toEqual([undercharge(2), fight]);
    expect(plainestMoveOf(aRun({ items, reserve: 0 }))).toEqual([
      ...[2, 3, 1].map(undercharge),
      fight,
    ]);
  });

  it('takes the first blessing that is no gamble', () => {
    const { ruins, blessings } = shop.rules;
    const state = { ...shop, phase: 'blessing', choices: [ruins[0], blessings[0]] };
    expect(plainestMoveOf(state)).toEqual([{ type: 'bless', choice: 1 }]);
  });

  it('is nothing once the run has ended', () => {
    expect(plainestMoveOf(play(shop, { type: 'retreat' }))).toEqual([]);
  });
});
