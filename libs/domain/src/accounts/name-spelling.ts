import { foldText } from '@chaosforge/replay';
import { toUnicode } from 'tr46';
import { TYPED_NAME_LENGTH_MAX } from '../players/index.js';

/* How a name may be written: a profile of Unicode's identifiers (UAX 31), checked as in UTS 39. */

/**
 * What keyboards type on purpose and normalisation would respell: the Thai and Lao am, Lao's ho
 * ligatures, Armenian ev, lone Hangul letters, ª, º, ŀ, ĳ, the hyphens of katakana, Armenian and
 * Hebrew, and the forms of a Han character that tell Japanese families apart.
 */
const OWN_SPELLING = /[ำຳໜໝևㄱ-ㅣªºĿŀĲĳ＝゠֊\u05be\uf900-\ufad9\u{2f800}-\u{2fa1d}]/u;
const SELECTOR = /(?<=\p{sc=Han})\p{VS}|(?<=\p{sc=Mongolian})[\u180b-\u180f]/u;
const JOINER = /[\u200c\u200d]/u;
const KEPT = new RegExp(`${OWN_SPELLING.source}|${SELECTOR.source}|${JOINER.source}`, 'gu');

/** The optional characters of UAX 31 that names have, and what stands for them on keyboards. */
const PUNCTUATION = /[ _.'‘’·・‧•＝゠֊\u05be\u05f3\u05f4་།፡-]/u;
const LETTER_OR_DIGIT = /(?=\p{XID_Continue})[\p{L}\p{Nd}〇]/u;
const MARK = /[\p{Mn}\p{Mc}\p{Join_Control}\u180e]/u;

// A Burmese or Tibetan syllable may have seven marks, but no language piles up accents.
const PILE_OF_MARKS = /\p{M}{8}|\p{sc=Inherited}{5}|(\p{Mn})\1/u;

/** The scripts that UTS 39 lets stand in one word with Latin, as none can pass for it. */
const BESIDE_LATIN = `Arabic Armenian Bengali Bopomofo Devanagari Ethiopic Georgian Gujarati
  Gurmukhi Han Hangul Hebrew Hiragana Kannada Katakana Khmer Lao Malayalam Myanmar Oriya Sinhala
  Tamil Telugu Thaana Thai Tibetan`.split(/\s+/);

/** The letters of one word all belong to one of these. */
const WRITING_SYSTEMS = [
  ['Latin', 'Han', 'Hiragana', 'Katakana'],
  ['Latin', 'Han', 'Hangul'],
  ['Latin', 'Han', 'Bopomofo'],
  ...BESIDE_LATIN.map((script) => ['Latin', script]),
  ['Cyrillic'],
  ['Greek'],
].map((scripts) => new RegExp(`^[${classOf(scripts)}]*$`, 'u'));
const IN_RARER_SCRIPTS = new RegExp(
  `^[^${classOf([...BESIDE_LATIN, 'Latin', 'Cyrillic', 'Greek'])}]*$`,
  'u',
);

/** As it was typed, less odd widths, spare spaces and the invisible marks that change nothing. */
export function tidy(typed: string): string {
  // A keyboard that hides its apostrophe offers an accent in its place.
  const text = typed.slice(0, TYPED_NAME_LENGTH_MAX).replace(/[`´]/g, "'");
  // During the fold, a noncharacter (which no real text has) stands in for each character to keep.
  const clean = text.replaceAll('\ufdd0', '');
  const kept = clean.match(KEPT) ?? [];
  return foldText(clean.replace(KEPT, '\ufdd0'))
    .replace(/\ufdd0/g, () => kept.shift() ?? '')
    .replace(/[\u200c\u200d]+/gu, (joiners: string, at: number, whole: string) =>
      joins(whole.slice(0, at), joiners.charAt(0), whole.slice(at + joiners.length))
        ? joiners.charAt(0)
        : '',
    )
    .replace(/ +/g, ' ')
    .trim();
}

/** Whether a joiner changes the letters' shapes. IDNA has the same contexts as UAX 31 for it. */
function joins(before: string, joiner: string, after: string): boolean {
  const left = /\p{L}\p{M}*$/u.exec(before)?.[0];
  if (left === undefined) return false;
  const [, marks = '', letter = ''] = /^(\p{M}*)(\p{L}?)/u.exec(after) ?? [];
  // Bengali and Sinhala also put it before the virama.
  return [left + joiner + marks + letter, left + marks + joiner + letter].some(
    (context) => !toUnicode(context, { checkJoiners: true }).error,
  );
}

/** A mark sits on its letter, and takes no room of its own. */
export function lengthOf(name: string): number {
  return Array.from(name).filter((character) => !MARK.test(character)).length;
}

export function strangeCharacterIn(name: string): string | undefined {
  return Array.from(name).find((character) =>
    [LETTER_OR_DIGIT, MARK, PUNCTUATION].every((kind) => !kind.test(character)),
  );
}

/** An apostrophe may come first, as in ’t Hart. */
export function startsWell(name: string): boolean {
  return /^['‘’]?[\p{L}\p{Nd}〇]/u.test(name);
}

export function hasStrayMarks(name: string): boolean {
  return /[\p{P}\p{S} ]\p{M}/u.test(name) || PILE_OF_MARKS.test(name.normalize('NFD'));
}

/** Each word is held to the "moderately restrictive" level of UTS 39, and to one kind of digit. */
export function mixesScripts(name: string): boolean {
  return name.split(PUNCTUATION).some((word) => {
    const letters = word.replace(/[\P{L}\p{sc=Common}]/gu, '');
    // Each script's ten digits share all but the last four bits.
    const digitSets = word.match(/\p{Nd}/gu)?.map((digit) => (digit.codePointAt(0) ?? 0) >> 4);
    const isOneScript = [...WRITING_SYSTEMS, IN_RARER_SCRIPTS].some((one) => one.test(letters));
    return !isOneScript || new Set(digitSets).size > 1;
  });
}

function classOf(scripts: readonly string[]): string {
  return scripts.map((script) => String.raw`\p{sc=${script}}`).join('');
}
