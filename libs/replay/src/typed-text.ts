/*
 * Undoes the changes that keyboards, word processors and clipboards make to text.
 *
 *   foldText(' Ｉron\u200b  Hand ')   // 'Iron Hand'
 *   foldCode('ａｂ12–cd 34', 'code')  // 'AB12CD34'
 */

const INVISIBLE = /[\p{Default_Ignorable_Code_Point}\p{Cc}\p{Cf}\p{Cs}]/gu;
const BLANK = /\p{White_Space}/gu;
const DASH = /\p{Dash}/gu;
const QUOTES = /['"`\p{Pi}\p{Pf}‚„「」]/gu;
const DIGIT = /\p{Nd}/u;

/** A Japanese keyboard's hyphen key types the long vowel mark. */
const LONG_VOWEL_MARK = 'ー';

/** Composed and of ordinary width, with single spaces, one kind of dash and nothing invisible. */
export function foldText(typed: string): string {
  return typed
    .replace(BLANK, ' ')
    .replace(INVISIBLE, '')
    .normalize('NFKC')
    .replace(DASH, '-')
    .replace(/ +/g, ' ')
    .trim();
}

const SPELLINGS = {
  /** A recovery code or a coupon, whose hyphens only group it for the eye. */
  code: (text: string) => text.replaceAll('-', '').toUpperCase(),
  id: (text: string) => text.toLowerCase(),
  token: (text: string) => text,
};

/** A code as it was given out, from whatever was typed or pasted for it. */
export function foldCode(typed: string, kind: keyof typeof SPELLINGS): string {
  const bare = foldText(typed)
    .replaceAll(' ', '')
    .replace(QUOTES, '')
    .replaceAll(LONG_VOWEL_MARK, '-')
    .replace(/\p{Nd}/gu, asciiDigit);
  return SPELLINGS[kind](bare);
}

/** Unicode keeps every script's digits together, from zero to nine. */
function asciiDigit(digit: string): string {
  const point = digit.codePointAt(0) ?? 0;
  let zero = point;
  while (DIGIT.test(String.fromCodePoint(zero - 1))) zero--;
  return String((point - zero) % 10);
}
