import { randomInt } from 'node:crypto';
import { isUniqueViolation, type Name } from '@chaosforge/backend';
import unhomoglyph from 'unhomoglyph';
import { badInput, Refusal } from '../refusal.js';

const NAME_LENGTH = { min: 2, max: 24 };

// More than this cannot tidy down to a name, and is not worth normalising.
const TYPED_LENGTH_MAX = 200;

// A letter may carry a few marks, but not a tower of them.
const WELL_FORMED = /^(?=[\p{L}\p{Nd}])(?:[\p{L}\p{Nd}]\p{M}{0,3}|[ _.'・-])+$/u;

/** Digits and capitals that cannot be taken for one another. */
const PLAIN_SYMBOLS = '23456789ABCDEFGHJKLMNPQRSTUVWXYZ';

/** Checks a name that a player has chosen, and gives the forms in which it is stored. */
export function chosenName(typed: string): Name {
  const name = tidy(typed);
  const length = Array.from(name).length;
  if (typed.length > TYPED_LENGTH_MAX || length < NAME_LENGTH.min || length > NAME_LENGTH.max) {
    throw badInput(`A name has ${NAME_LENGTH.min} to ${NAME_LENGTH.max} characters.`, {
      argument: 'name',
    });
  }
  if (!WELL_FORMED.test(name)) {
    throw badInput(
      `A name starts with a letter or a digit, and has only letters, digits, spaces and _ - . '`,
      { argument: 'name' },
    );
  }
  return { name, nameKey: nameKeyOf(name), nameShape: skeleton(skeleton(name).toLowerCase()) };
}

/**
 * What a name is looked up by. One key cannot cover both case and looks: Greek ν looks like v and
 * its capital like N, and v must not collide with n. So this folds case first, `nameShape` folds
 * looks first, and each is unique.
 */
export function nameKeyOf(typed: string): string {
  return skeleton(skeleton(tidy(typed).toLowerCase().toUpperCase()).toLowerCase());
}

export function guestName(bot: boolean): Name {
  return chosenName(`${bot ? 'Bot' : 'Guest'}-${randomSymbols(6)}`);
}

/** What a moderator leaves in place of a name. */
export function neutralName(): Name {
  return chosenName(`Player-${randomSymbols(6)}`);
}

export function randomSymbols(count: number): string {
  return Array.from({ length: count }, () => PLAIN_SYMBOLS[randomInt(PLAIN_SYMBOLS.length)]).join(
    '',
  );
}

/** Runs a write that gives a player a name. The unique indexes decide whether it is free. */
export async function claimingName<T>(write: Promise<T>): Promise<T> {
  try {
    return await write;
  } catch (error) {
    if (!isUniqueViolation(error)) throw error;
    throw new Refusal('NAME_TAKEN', 'That name, or one that looks like it, is taken.');
  }
}

/** Composed, of ordinary width, with single spaces and nothing invisible. */
export function tidy(typed: string): string {
  return typed
    .slice(0, TYPED_LENGTH_MAX)
    .replace(/\s/g, ' ')
    .replace(/[\p{Default_Ignorable_Code_Point}\p{Cc}\p{Cf}\p{Cs}]/gu, '')
    .normalize('NFKC')
    .replace(/ +/g, ' ')
    .trim();
}

/** As in Unicode's security mechanisms: each character becomes the one that it can pass for. */
function skeleton(text: string): string {
  return unhomoglyph(text.normalize('NFD')).normalize('NFD');
}
