import {
  GRID_HEIGHT,
  GRID_WIDTH,
  TURNS,
  cellAt,
  cellsOf,
  countCells,
  firstFit,
  footprintOf,
  haloOf,
  placementsOf,
  pointsOf,
  rowBelow,
} from '../src/index.js';

const cells = (picture: string) => footprintOf(picture.split(' ')).cells;
const ELL = ['#.', '#.', '##'];
const EVERY_POINT = Array.from({ length: GRID_WIDTH * GRID_HEIGHT }, (_, index) => ({
  x: index % GRID_WIDTH,
  y: Math.floor(index / GRID_WIDTH),
}));

describe('a shape', () => {
  it('turns clockwise in quarter turns', () => {
    expect(TURNS.map((turns) => cellsOf(ELL, { x: 0, y: 0, turns }))).toEqual(
      ['#. #. ##', '### #..', '## .# .#', '..# ###'].map(cells),
    );
  });

  it('is placed by the corner of its bounding box', () => {
    expect(cellsOf(ELL, { x: 1, y: 1, turns: 3 })).toBe(cells('.... ...# .###'));
  });

  it.each([
    [-1, 0],
    [0, -1],
    [GRID_WIDTH - 1, 0],
    [0, GRID_HEIGHT - 2],
  ])('covers nothing at (%i, %i), rather than wrap round an edge', (x, y) => {
    expect(cellsOf(ELL, { x, y, turns: 0 })).toBe(0);
  });

  it('has each distinct placement listed once', () => {
    const counts = [['#'], ['##', '##'], ['###'], ELL].map((shape) => placementsOf(shape).length);
    expect(counts).toEqual([30, 20, 4 * 5 + 6 * 3, 2 * (5 * 3) + 2 * (4 * 4)]);
  });

  it('first fits in reading order, turning if it must', () => {
    const free = cells('#..# ...# ##.#');
    expect(firstFit(['###'], free)).toMatchObject({ x: 3, y: 0, turns: 1 });
    expect(firstFit(['##', '##'], free)).toBeUndefined();
  });
});

describe('cells', () => {
  it('are numbered in reading order', () => {
    const all = EVERY_POINT.reduce((set, point) => set | cellAt(point), 0);
    expect(pointsOf(all)).toEqual(EVERY_POINT);
    expect(countCells(all)).toBe(30);
    expect(cellAt({ x: GRID_WIDTH, y: 0 })).toBe(0);
  });

  it('touch along edges only, and never across the side of the grid', () => {
    for (const { x, y } of EVERY_POINT) {
      const beside = EVERY_POINT.filter(
        (point) => Math.abs(point.x - x) + Math.abs(point.y - y) === 1,
      );
      expect(pointsOf(haloOf(cellAt({ x, y })))).toEqual(beside);
    }
  });

  it('are not their own neighbours', () => {
    expect(haloOf(cells('#.# ###'))).toBe(cells('.#.# ...# ###.'));
  });

  it('have a row below each column, unless it has reached the bottom', () => {
    expect(rowBelow(cells('### #.# ..# ..# ..#'))).toBe(cells('... .#. #..'));
  });
});
