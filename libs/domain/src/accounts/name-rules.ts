import { randomInt } from 'node:crypto';
import { nameWithKeys, TYPED_NAME_LENGTH_MAX, type Name } from '../players/index.js';
import { badInput, type Refusal } from '../refusals/index.js';
import {
  hasStrayMarks,
  lengthOf,
  mixesScripts,
  startsWell,
  strangeCharacterIn,
  tidy,
} from './name-spelling.js';
import { isObscene, passesForStaff } from './name-words.js';

const NAME_LENGTH = { min: 2, max: 24 };

/** One Han character, or one syllable of Hangul or of an Indic script, is a whole name. */
const ONE_SYLLABLE = /^(?:[\p{sc=Han}가-힣]|\p{L}\p{M})/u;

/** Digits and capitals that cannot be taken for one another. */
const PLAIN_SYMBOLS = '23456789ABCDEFGHJKLMNPQRSTUVWXYZ';

/** Checks a name that a player has chosen, and gives the forms in which it is stored. */
export function chosenName(typed: string): Name {
  const { min, max } = NAME_LENGTH;
  const name = tidy(typed);
  const length = lengthOf(name);
  if (
    length > max ||
    Math.max(typed.length, name.length) > TYPED_NAME_LENGTH_MAX ||
    (length < min && !ONE_SYLLABLE.test(name))
  ) {
    throw badName('length', `A name has ${min} to ${max} characters.`, NAME_LENGTH);
  }
  const character = strangeCharacterIn(name);
  if (character !== undefined) {
    const message = `A name cannot have "${character}": only letters, digits, spaces and _ - . ' ·`;
    throw badName('character', message, { character });
  }
  if (!startsWell(name)) throw badName('start', 'A name starts with a letter or a digit.');
  if (hasStrayMarks(name)) {
    throw badName('marks', 'That name has an accent that is doubled, piled up or on no letter.');
  }
  if (mixesScripts(name)) {
    throw badName('mixed-scripts', 'A word of that name mixes alphabets, or kinds of digits.');
  }
  if (passesForStaff(name)) throw badName('reserved', 'That name could pass for the staff.');
  if (isObscene(name)) throw badName('obscene', 'That name has an offensive word in it.');
  return nameWithKeys(name);
}

function badName(reason: string, message: string, details: object = {}): Refusal {
  return badInput(message, { argument: 'name', reason: `name-${reason}`, ...details });
}

export function guestName(bot: boolean): Name {
  return randomName(bot ? 'Bot' : 'Guest');
}

/** What a moderator leaves in place of a name. */
export function neutralName(): Name {
  return randomName('Player');
}

function randomName(prefix: string): Name {
  const name = `${prefix}-${randomSymbols(6)}`;
  return isObscene(name) ? randomName(prefix) : nameWithKeys(name);
}

export function randomSymbols(count: number): string {
  return Array.from({ length: count }, () => PLAIN_SYMBOLS[randomInt(PLAIN_SYMBOLS.length)]).join(
    '',
  );
}
