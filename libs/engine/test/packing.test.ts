import { anItem, aRun, aStart, play, uidsIn } from '@chaosforge/content/test-support';
import { cellCostOf, countCells, footprintOf, pointsOf, refusalOf } from '../src/index.js';

const bar = anItem({ shape: ['###'] });
const at = (x, y, turns = 0, member = 0) => ({ member, x, y, turns });
const stashOf = (run) => run.stash.map(({ uid }) => uid);

describe('moving', () => {
  it('turns a shape in quarter turns, for free', () => {
    const run = aRun({ stash: [bar] });
    expect(refusalOf(run, { type: 'move', item: 1, to: at(3, 0) })).toBe('out-of-satchel');
    const next = play(run, { type: 'move', item: 1, to: at(3, 0, 1) });
    expect(pointsOf(next.members[0].satchel[0].cells)).toEqual([0, 1, 2].map((y) => ({ x: 3, y })));
    expect(next.reserve).toBe(run.reserve);
  });

  it('sends whatever lay there to the stash, if there is room', () => {
    const run = aRun({ items: [anItem(), anItem()], stash: [bar] });
    const move = { type: 'move', item: 3, to: at(0, 0) };
    expect(stashOf(play(run, move))).toEqual([1, 2]);
    expect(refusalOf({ ...run, stashSlots: 1 }, move)).toBe('stash-full');
  });

  it('lets an item slide over its own cells', () => {
    const run = play(aRun({ items: [bar] }), { type: 'move', item: 1, to: at(1, 0) });
    expect(run.members[0].satchel).toMatchObject([{ x: 1, y: 0 }]);
    expect(run.stash).toEqual([]);
  });

  it('takes an item out of one satchel as it goes into another', () => {
    const run = aRun({ squad: [{ items: [bar] }, {}] });
    const next = play(run, { type: 'move', item: 1, to: at(0, 0, 0, 1) });
    expect([uidsIn(next, 0), uidsIn(next, 1)]).toEqual([[], [1]]);
  });

  it.each(['body', 'boots'])('refuses a second %s item, but swaps one for the other', (slot) => {
    const run = aRun({ items: [anItem({ slot })], stash: [anItem({ slot })] });
    expect(refusalOf(run, { type: 'move', item: 2, to: at(2, 2) })).toBe('slot-taken');
    expect(uidsIn(play(run, { type: 'move', item: 2, to: at(0, 0) }))).toEqual([2]);
  });

  it('lets a stash that gifts overfilled be used, but not added to', () => {
    const run = aRun({ stashSlots: 1, items: [anItem()], stash: [bar, bar] });
    expect(refusalOf(run, { type: 'move', item: 1 })).toBe('stash-full');
    expect(stashOf(play(run, { type: 'move', item: 2, to: at(0, 0) }))).toEqual([3, 1]);
  });
});

describe('packing a whole satchel', () => {
  const run = aRun({ squad: [{ items: [bar, bar] }, { items: [bar] }], stash: [bar] });
  const pack = (...items) => ({
    type: 'pack',
    member: 0,
    items: items.map(([item, y]) => ({ item, x: 0, y, turns: 0 })),
  });

  it('gathers items from anywhere, stashes the rest, and keeps reading order', () => {
    const next = play(run, pack([2, 3], [3, 0], [4, 1]));
    expect([uidsIn(next, 0), uidsIn(next, 1), stashOf(next)]).toEqual([[3, 4, 2], [], [1]]);
  });

  it('refuses an overlap, and one item listed twice', () => {
    expect(refusalOf(run, pack([1, 0], [2, 0]))).toBe('cell-occupied');
    expect(refusalOf(run, pack([1, 0], [1, 1]))).toBe('no-such-item');
  });
});

describe('a magnum’s body', () => {
  const run = aStart({ squad: [{ position: 'magnum' }] });
  const [body, starter] = run.members[0].satchel;
  const { uid } = body.item;

  it('is a 2×2 oopart', () => {
    expect(body.item.spec).toMatchObject({ origin: 'oopart', shape: ['##', '##'] });
  });

  it('cannot be moved, sold, covered or packed away', () => {
    expect(refusalOf(run, { type: 'move', item: uid, to: at(2, 2) })).toBe('item-fixed');
    expect(refusalOf(run, { type: 'sell', item: uid })).toBe('item-fixed');
    expect(refusalOf(run, { type: 'move', item: starter.item.uid, to: at(0, 0) })).toBe(
      'cell-occupied',
    );
    expect(uidsIn(play(run, { type: 'pack', member: 0, items: [] }))).toEqual([uid]);
  });
});

describe('a satchel', () => {
  const buyCell = (x, y) => ({ type: 'buyCell', member: 0, x, y });

  it('is 4×4 at first', () => {
    expect(aStart().members[0].cells).toBe(footprintOf(['####', '####', '####', '####']).cells);
  });

  it('grows by bought cells, each dearer than the last, for its own member only', () => {
    const run = aRun({ squad: [{}, {}], stash: [anItem()] });
    const cost = cellCostOf(run, run.members[0]);
    const next = play(run, buyCell(4, 0), { type: 'move', item: 1, to: at(4, 0) });
    expect(cost).toBeGreaterThan(0);
    expect(next.reserve).toBe(run.reserve - cost);
    expect(next.members.map(({ cells }) => countCells(cells))).toEqual([17, 16]);
    expect(cellCostOf(next, next.members[0])).toBeGreaterThan(cost);
  });

  it('grows only where it has an edge', () => {
    for (const cell of [buyCell(0, 0), buyCell(5, 0), buyCell(4, 4), buyCell(6, 0)]) {
      expect(refusalOf(aRun(), cell)).toBe('cell-unavailable');
    }
  });

  it('spends a free cell before any Ochl', () => {
    const run = play(aRun({ reserve: 0, favours: { cells: 1 } }), buyCell(4, 0));
    expect(refusalOf(run, buyCell(4, 1))).toBe('not-enough-ochl');
  });

  it('takes one free row, and keeps the favour when there is no room for another', () => {
    const addRow = { type: 'addRow', member: 0 };
    const run = play(aRun({ favours: { rows: 2 } }), addRow);
    expect([countCells(run.members[0].cells), run.favours.rows]).toEqual([20, 1]);
    expect(refusalOf(run, addRow)).toBe('cell-unavailable');
  });
});

it('puts a member in either row', () => {
  const run = play(aRun({ squad: [{}, {}] }), { type: 'row', member: 1, row: 'front' });
  expect(run.members.map(({ row }) => row)).toEqual(['back', 'front']);
});
