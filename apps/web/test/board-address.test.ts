import { hrefOf, readAddress } from '@/boards/address';
import { frameHref, readFrameAddress } from '@/boards/frame-look';

const read = (href) => readAddress(new URL(href, 'http://localhost').searchParams);

describe('the address of a board', () => {
  it('leaves out what is usual', () => {
    expect(hrefOf('/leaderboards', read('/?mode=arena&chapter=1&page=1'))).toBe('/leaderboards');
  });

  it('reads back every choice, and keeps the case of keys and cursors', () => {
    const href =
      '/leaderboards?mode=daily&chapter=7&kind=clear_time&league=bot&period=week&key=2031-W09&ruleset=2&view=followed&after=aB_c';
    expect(read(href)).toMatchObject({ mode: 'DAILY', chapter: 7, kind: 'CLEAR_TIME' });
    expect(hrefOf('/leaderboards', read(href))).toBe(href);
  });

  it('keeps the first chapter of the Daily, whose tab would else open on another', () => {
    expect(hrefOf('/leaderboards', { mode: 'DAILY', chapter: 1 })).toMatch(/chapter=1$/);
  });

  it('gives a frame the board and its look, and none of the reader’s place', () => {
    const href = frameHref('/daily', read('/?league=bot&view=around&page=3'), {
      rows: 5,
      clear: true,
    });
    expect(href).toBe('/daily/embed?league=bot&rows=5&background=clear');
    expect(readFrameAddress(new URLSearchParams(href.split('?')[1]))).toEqual({
      address: read('/?league=bot'),
      look: { rows: 5, clear: true },
    });
    const rowsOf = (rows) => readFrameAddress(new URLSearchParams({ rows })).look.rows;
    expect(['900', '0', '2.5', 'x'].map(rowsOf)).toEqual([25, 10, 10, 10]);
  });

  it.each(['0', '-3', '1.5', '1e3', 'two', '', '99999999999'])('takes %j for no number', (text) => {
    expect(read(`/?chapter=${text}&page=${text}&rank=${text}`)).toEqual(read('/'));
  });
});
