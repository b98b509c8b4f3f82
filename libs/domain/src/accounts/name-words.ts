import { foldText } from '@chaosforge/replay';
import {
  assignIncrementingIds,
  englishDataset,
  englishRecommendedTransformers,
  parseRawPattern,
  RegExpMatcher,
} from 'obscenity';
import { nameKeyOf, nameShapeOf } from '../players/index.js';

/*
 * What a name may not say. Turning somebody away for their own name is worse than missing an
 * insult, which a report can still remove. So a word counts only when it stands alone, unless no
 * name can hold it, and a word that is also a name does not count at all.
 */

const STAFF_TITLE_ANYWHERE = list(`administrator administrador moderator moderador chaosforge
  gamemaster superadmin sysadmin siteadmin 관리자 운영자 운영진 운영팀 管理者 管理人 管理员 管理員 運営
  モデレーター 版主 官方 客服 администратор модератор`).map(outlineOf);
const STAFF_TITLE = list('admin admins sysop админ').map(outlineOf);
/** Harmless beside another word, as in Leopold Staff. */
const STAFF_WORD = list(
  'mod mods gm staff support soporte system official oficial operator 公式',
).map(outlineOf);
const FILLER = list('the game site head team').map(outlineOf);

/** In the patterns of `obscenity`, which reads a doubled letter as one, but for b e g l o s. */
const OBSCENE_ANYWHERE = list(`fuck nigger niggaz faggot asshole arsehole bitch blowjob handjob
  cocksuck cumshot dickhead bigdick mydick bullshit shithead masturbat gangbang gilipollas
  hijodeputa hijoputa mierda pendejo`);
const OBSCENE_ANYWHERE_IN_OTHER_SCRIPTS = list(`씨발 씨팔 개새끼 병신새끼 좆 섹스 セックス おまんこ
  オマンコ ちんぽ チンポ きちがい キチガイ 傻逼 操你妈 操你媽 幹你娘 干你娘 他妈的 他媽的 肏 屄 婊子 鸡巴
  雞巴 пизд`);
/** Words that the English list lacks, or has only the stem of. */
const OBSCENE_WORD = list(`shitty shitter wanker retarded slutty cunty porno puta puto coño cabrón
  maricón 시발 병신 まんこ マンコ ちんこ チンコ хуй блядь`);
const OBSCENE_ENDING = /^(?:s|z|hole|head|face|hat|bag|lord|star)?$/i;

/** What the English list matches, and people are called. */
const ALSO_NAMES =
  list(`abo abos abbo abbos abeed anal assi bastard bich cocke cockee cocks cum dick
  dicks dyke dykes fack fag feck fick fock fk fu fuk hooker kike negro nig semen tit titt wank`);
const NAMES_OF_TWO_WORDS = /\b(?:de|van|le) ?cock\b/giu;

const english = new RegExpMatcher({ ...englishDataset.build(), ...englishRecommendedTransformers });
const anywhere = new RegExpMatcher({
  blacklistedTerms: assignIncrementingIds(OBSCENE_ANYWHERE.map(parseRawPattern)),
  ...englishRecommendedTransformers,
});

export function isObscene(name: string): boolean {
  // Letters that are spelt out one by one make a word, but two words never do.
  const text = foldText(name)
    .replace(NAMES_OF_TWO_WORDS, ' ')
    .replace(/(?<=(?<!\p{L})\p{L})[ _.-]+(?=\p{L}(?!\p{L}))/gu, '');
  return (
    anywhere.hasMatch(text) ||
    OBSCENE_ANYWHERE_IN_OTHER_SCRIPTS.some((word) => text.toLowerCase().includes(word)) ||
    wordsOf(text).some(isObsceneWord)
  );
}

function isObsceneWord(word: string): boolean {
  const small = word.toLowerCase();
  if (OBSCENE_WORD.includes(small)) return true;
  // An accent makes another word: the list would read the Vietnamese Tít as English.
  if (ALSO_NAMES.includes(small) || !/^[a-z][a-z\d]*$/.test(small)) return false;
  return english
    .getAllMatches(small)
    .some(
      (match) => match.startIndex === 0 && OBSCENE_ENDING.test(small.slice(match.endIndex + 1)),
    );
}

export function passesForStaff(name: string): boolean {
  const whole = outlineOf(name.replace(/[^\p{L}\p{M}\p{Nd}]/gu, ''));
  const parts = partsOf(name)
    .map(outlineOf)
    .filter((part) => !FILLER.includes(part));
  return (
    whole.startsWith('admin') ||
    STAFF_TITLE_ANYWHERE.some((title) => whole.includes(title)) ||
    wordsOf(name).some((word) => STAFF_TITLE.includes(outlineOf(word))) ||
    /^(?:mod|gm)[ _.-]+\p{L}/iu.test(name) ||
    (parts.length > 0 && parts.every((part) => STAFF_WORD.includes(part)))
  );
}

/** Far looser than a name's shape, as it is only ever compared with the few words above. */
function outlineOf(text: string): string {
  const letters = nameKeyOf(text).replaceAll('4', 'a').replaceAll('3', 'e');
  return nameShapeOf(letters).toLowerCase().replaceAll('l', 'i').replaceAll('rn', 'm');
}

/** What stands between spaces and punctuation, with and without digits, and the parts of that. */
function wordsOf(text: string): string[] {
  const words = text.match(/[\p{L}\p{M}\p{Nd}]+/gu) ?? [];
  return [...words, ...words.map((word) => word.replace(/^\d+|\d+$/g, '')), ...partsOf(text)];
}

/** Runs of letters, which also break before the capital in IronHand. */
function partsOf(text: string): string[] {
  return text.split(/[^\p{L}\p{M}]+|(?<=\p{Ll})(?=\p{Lu})/u).filter(Boolean);
}

function list(words: string): string[] {
  return words.split(/\s+/);
}
