import { chosenName, guestName, nameKeyOf } from '../src/accounts/names.js';

function collide(a, b) {
  const [first, second] = [chosenName(a), chosenName(b)];
  return first.nameKey === second.nameKey || first.nameShape === second.nameShape;
}

describe('names', () => {
  it.each([
    ['case', 'Alice', 'aLICE'],
    ['case, where a letter has no capital of its own', 'Straße', 'STRASSE'],
    ['width', 'Alice', 'Ａｌｉｃｅ'],
    ['the width of kana', 'カガミ', 'ｶｶﾞﾐ'],
    ['a zero-width space', 'Alice', 'Ali\u200bce'],
    ['a change of direction', 'Alice', '\u202eAlice'],
    ['a Hangul filler', '대장장이', '대장\u3164장이'],
    ['a variation selector', '葛城', '葛\u{e0100}城'],
    ['spaces', 'Iron Hand', ' Iron \u3000Hand '],
    ['a Cyrillic letter', 'Alice', 'Аlісе'],
    ['a Cyrillic capital', 'Bob', 'Воb'],
    ['a Greek letter', 'vera', 'νera'],
    ['I for l', 'Alice', 'AIice'],
    ['digits for letters', 'Oli', '01i'],
    ['rn for m', 'smith', 'srnith'],
    ['a look-alike and case at once', 'Alice', 'АLICE'],
  ])('that differ only by %s collide', (_, a, b) => {
    expect(collide(a, b)).toBe(true);
  });

  it.each([
    ['Alice', 'Alicia'],
    ['vera', 'nera'],
    ['Peña', 'Pena'],
    ['대장장이', '대장간'],
    ['カガミ', 'カカミ'],
    ['铁匠', '鐵匠'],
  ])('%s and %s do not collide', (a, b) => {
    expect(collide(a, b)).toBe(false);
  });

  it.each([
    '대장장이',
    'がんばるゾー',
    'ジョン・スミス',
    '铁匠',
    '鐵匠',
    'Íñigo Muñoz',
    "D'Arcy_2",
  ])('%s works, composed or decomposed', (name) => {
    expect(chosenName(name.normalize('NFD'))).toEqual(chosenName(name));
    expect(chosenName(name).name).toBe(name);
    expect(nameKeyOf(name.normalize('NFD'))).toBe(chosenName(name).nameKey);
  });

  it.each([
    ['', /2 to 24/],
    ['\u200b\u200b\u200b', /2 to 24/],
    ['x'.repeat(25), /2 to 24/],
    ['<script>', /only letters/],
    ['=1+1', /starts with/],
    ['..', /starts with/],
    ['a/b', /only letters/],
    [`Za${'\u0489'.repeat(9)}`, /only letters/],
  ])('%j is refused', (name, cause) => {
    expect(() => chosenName(name)).toThrow(cause);
  });

  it('of guests say whether they are bots', () => {
    expect(guestName(false).name).toMatch(/^Guest-\w{6}$/);
    expect(guestName(true).name).toMatch(/^Bot-\w{6}$/);
  });
});
