import { createHash } from 'node:crypto';
import { foldText } from '@chaosforge/replay';
import unhomoglyph from 'unhomoglyph';
import type { Player } from './player.entity.js';

/* These forms are stored, so a change to any of them needs a migration that makes them again. */

export type Name = Pick<Player, 'name' | 'nameKey' | 'nameShape'>;

/** More than this cannot tidy down to a name, and is not worth normalising. */
export const TYPED_NAME_LENGTH_MAX = 200;

/** Each character, and what another keyboard types when its owner means the same one. */
const KEYBOARD_VARIANTS = [
  ["'", /[‘’ʻʼ`´\u05f3]/gu],
  ["''", /\u05f4/gu],
  ['·', /[・･‧•]/gu],
  ['-', /＝/gu],
  // The Arabic yeh and kaf, and the Persian ones.
  ['\u064a', /\u06cc/gu],
  ['\u0643', /\u06a9/gu],
] as const;

export function nameWithKeys(name: string): Name {
  return { name, nameKey: nameKeyOf(name), nameShape: nameShapeOf(name) };
}

/** What a name is looked up by: the same for every case, width and keyboard. */
export function nameKeyOf(typed: string): string {
  // By way of the capitals, so that ß meets ss and ς meets σ.
  return plain(typed).toLowerCase().toUpperCase().toLowerCase().normalize('NFC');
}

/**
 * How a name reads, whatever its case. The skeleton of UTS 39 turns I, l and 1 into one stroke,
 * which people read by its place: as I at the start of a word or among capitals, and else as l.
 * So KarI is Karl and lan is Ian, while Kari, KARI and Lan are other names.
 */
export function nameShapeOf(typed: string): string {
  const skeleton = unhomoglyph(plain(typed).normalize('NFD')).normalize('NFD');
  return skeleton.replace(/[\p{L}\p{M}]+/gu, (word) => {
    const inCapitals = !/(?!l)\p{Ll}/u.test(word);
    return Array.from(word, (letter, place) =>
      letter === 'l' && (inCapitals || place === 0) ? 'I' : letter.toLowerCase(),
    ).join('');
  });
}

/**
 * Stands in for a key or a shape that an older name already had when the keys were made again.
 * Only this very spelling finds it, and no name has a # to clash with it.
 */
export function exactKeyOf(typed: string): string {
  return `#${foldText(typed.slice(0, TYPED_NAME_LENGTH_MAX))}`;
}

/** A former name is stored only as this hash, which can be compared and not read. */
export function digestOf(form: string): Buffer {
  return createHash('sha256').update(form).digest();
}

function plain(typed: string): string {
  // Before the fold, which would take ´ apart, and after it, for the characters that it makes.
  return unified(foldText(unified(typed.slice(0, TYPED_NAME_LENGTH_MAX))));
}

function unified(text: string): string {
  return KEYBOARD_VARIANTS.reduce((so, [usual, others]) => so.replace(others, usual), text);
}
