import { hrefOf, readAddress } from '@/boards/address';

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

  it.each(['0', '-3', '1.5', '1e3', 'two', '', '99999999999'])('takes %j for no number', (text) => {
    expect(read(`/?chapter=${text}&page=${text}&rank=${text}`)).toEqual(read('/'));
  });
});
