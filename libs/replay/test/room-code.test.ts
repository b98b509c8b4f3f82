import { formatRoomCode, newRoomCode, roomCodeOf } from '../src/index.js';

it.each([
  'K7QM-10WD',
  ' k7qm 10wd\n',
  'Ｋ７ＱＭー１０ＷＤ',
  'k7qm–lowd',
  '“K7QM\u200b-IOWD”',
  'K7QM-10WD.',
  'https://example.org/races/K7QM-10WD',
  'https://example.org/races/k7qm%2010wd/overlay?from=chat#top',
  'Join me: <https://example.org/races/K7QM-10WD>, 100% fun',
])('reads %j', (typed) => expect(roomCodeOf(typed)).toBe('K7QM10WD'));

it.each([
  '',
  'K7QM-10W',
  'K7QM-10WDX',
  'K7QM-10WU',
  'https://example.org/runs/K7QM-10WD',
  'https://example.org/races/0c5ad2a4-8a3e-4f0e-9d57-0123456789ab',
  `K7QM-10WD${' '.repeat(1000)}`,
])('finds no code in %j', (typed) => expect(roomCodeOf(typed)).toBeNull());

it('makes codes of all 32 signs, which read back as they are shown', () => {
  const codes = Array.from({ length: 500 }, newRoomCode);
  expect(codes.map(formatRoomCode).map(roomCodeOf)).toEqual(codes);
  expect(new Set(codes.join('')).size).toBe(32);
  expect(formatRoomCode('K7QM10WD')).toBe('K7QM-10WD');
});
