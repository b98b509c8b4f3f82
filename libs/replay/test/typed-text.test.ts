import { foldCode, foldText } from '../src/index.js';

it.each([
  ['in small letters', 'ab2cd-34efg'],
  ['at full width', 'ＡＢ２ＣＤ－３４ＥＦＧ'],
  ['with an en dash', 'AB2CD–34EFG'],
  ['with a minus sign', 'AB2CD−34EFG'],
  ['with a hyphen that does not break', 'AB2CD\u201134EFG'],
  ['with the hyphen key of a Japanese keyboard', 'AB2CDー34EFG'],
  ['with the same at half width', 'AB2CDｰ34EFG'],
  ['with invisible marks', '\ufeff\u202aAB2\u200bCD\u00ad34EFG\u202c'],
  ['with blanks', ' AB2CD\u00a0\u3000 34EFG\r\n'],
  ['in quotes', '“AB2CD-34EFG”'],
  ['with Persian and Devanagari digits', 'AB۲CD-३४EFG'],
])('folds a code typed %s', (_, typed) => {
  expect(foldCode(typed, 'code')).toBe('AB2CD34EFG');
});

it('keeps the hyphens of an id, and the case of a token too', () => {
  expect(foldCode(' ３F–A0\u200b ', 'id')).toBe('3f-a0');
  expect(foldCode("'cf_aB–ｃ-9\u200b'\n", 'token')).toBe('cf_aB-c-9');
});

it('keeps the words of a text apart', () => {
  expect(foldText('\tＩron\u200b\u3000 Han\u0303d\n')).toBe('Iron Hañd');
});
