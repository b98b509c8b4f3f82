import type { HubRules, MaterialSpec, PoemRules } from '@chaosforge/content';
import { sumOf, type Element } from '@chaosforge/engine';
import type { HubRefusal } from './draft.js';
import type { PoemScore } from './state.js';

/* A poem is scored by counting its lines, their lengths, repeated words and material words. */

const UNSPACED = String.raw`\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}`;
/** Where a script has no spaces, each character counts as a word. */
const WORD = new RegExp(String.raw`[${UNSPACED}]|(?:(?![${UNSPACED}])[\p{L}\p{N}])+`, 'gu');
const LATIN_ENDINGS = ['', 's', 'es', 'ed', 'ing', 'y'];
const UNPRINTABLE = /(?!\n)[\p{Cc}\p{Cs}\u202a-\u202e\u2066-\u2069]/u;

/** Without case, accents or full-width forms. */
function folded(text: string): string {
  const bare = text.normalize('NFKD').replace(/[\u0300-\u036f]/g, '');
  return bare.normalize('NFC').toLowerCase();
}

function wordsOf(text: string): string[] {
  return folded(text).match(WORD) ?? [];
}

function lettersOf(text: string): string {
  return wordsOf(text).join('');
}

/** A poem as it is scored and kept. */
export function tidyPoem(text: string): string {
  return text.replace(/\r\n?/g, '\n').replaceAll('\t', ' ').trim();
}

export function poemRefusal({ charsMax, linesMax }: PoemRules, text: string): HubRefusal | null {
  const poem = tidyPoem(text);
  const tooLong = Array.from(poem).length > charsMax || poem.split('\n').length > linesMax;
  if (tooLong) return 'poem-too-long';
  if (UNPRINTABLE.test(poem)) return 'poem-unprintable';
  return poem === '' ? 'poem-empty' : null;
}

/** A Latin word must stand alone, or "season" would name the sea. Korean joins its endings on. */
function mentions(poem: string, { words }: MaterialSpec): boolean {
  const text = folded(poem);
  const written = wordsOf(poem);
  return Object.values(words)
    .flatMap((list) => list.map(folded))
    .some((word) =>
      /^[a-z]+$/.test(word)
        ? LATIN_ENDINGS.some((ending) => written.includes(word + ending))
        : text.includes(word),
    );
}

function share(points: number, part: number, whole: number): number {
  return whole === 0 ? 0 : Math.floor((points * Math.min(part, whole)) / whole);
}

function formOf(rules: PoemRules, poem: string): Pick<PoemScore, 'lines' | 'balance' | 'variety'> {
  const { points, linesWanted, wordsWanted } = rules;
  const words = wordsOf(poem);
  const lengths = poem
    .split('\n')
    .map((line) => lettersOf(line).length)
    .filter((length) => length > 0);
  const count = lengths.length;
  const earned = (most: number, part: number, whole: number): number =>
    share(share(most, part, whole), words.length, wordsWanted);
  return {
    lines:
      count > linesWanted.max
        ? earned(points.lines, linesWanted.max, count)
        : earned(points.lines, count, linesWanted.min),
    balance: count < 2 ? 0 : earned(points.balance, Math.min(...lengths), Math.max(...lengths)),
    variety: earned(points.variety, new Set(words).size, words.length),
  };
}

/** Scores a poem for an orb of `element`. A codex poem that is not `unlocked` is like any other. */
export function scorePoem(
  { crafting }: HubRules,
  text: string,
  materialIds: readonly (string | null)[],
  { element, unlocked }: { readonly element: Element | null; readonly unlocked: readonly string[] },
): PoemScore {
  const { points, ownBonusPercent, codexBonusPercent } = crafting.poem;
  const poem = tidyPoem(text);
  const laid = crafting.materials.filter(({ id }) => materialIds.includes(id));
  const named = laid.filter((material) => mentions(poem, material)).map(({ id }) => id);
  const form = formOf(crafting.poem, poem);
  const bearing = share(points.bearing, named.length, laid.length);
  const total = form.lines + form.balance + form.variety + bearing;
  const codex = crafting.codex.find(
    (one) =>
      one.element === element &&
      unlocked.includes(one.id) &&
      Object.values(one.text).some((version) => lettersOf(version) === lettersOf(poem)),
  );
  const most = sumOf(Object.values(points), (some) => some);
  const bonusPercent = codex ? codexBonusPercent : share(ownBonusPercent, total, most);
  return { ...form, bearing, total, named, codex: codex?.id ?? null, bonusPercent };
}
