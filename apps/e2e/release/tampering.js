// Small changes that leave a value well-formed more often than not, so that they get past parsers.
import { ALL_MODES, COMMON_DRAWS, pickOne, POSITIONS, ROWS } from '@chaosforge/engine';

const VOCABULARIES = [
  ALL_MODES,
  COMMON_DRAWS,
  POSITIONS,
  ROWS,
  ['reroll', 'fight', 'retreat'],
  ['sell', 'repair', 'promote', 'replace'],
  ['merge', 'fuse'],
];

/** A copy with one of its numbers, switches or words changed. */
export function nudged(value, dice) {
  switch (typeof value) {
    case 'boolean':
      return !value;
    case 'number':
      return value + pickOne(dice, value > 0 ? [-1, 1, 1, value] : [1, 2]);
    case 'string': {
      const kin = VOCABULARIES.find((words) => words.includes(value));
      if (kin) return pickOne(dice, kin.toSpliced(kin.indexOf(value), 1));
      const at = dice.below(value.length);
      return value.slice(0, at) + (value[at] === 'a' ? 'b' : 'a') + value.slice(at + 1);
    }
  }
  const keys = Object.keys(value ?? {});
  if (keys.length === 0) return 1;
  const key = pickOne(dice, keys);
  const copy = Array.isArray(value) ? [...value] : { ...value };
  return Object.assign(copy, { [key]: nudged(value[key], dice) });
}

/** Each gives a log that is not empty another course, unless it swaps two equal actions. */
export const LOG_EDITS = {
  'an action changed': nudged,
  'an action dropped': (log, dice) => log.toSpliced(dice.below(log.length), 1),
  'an action repeated'(log, dice) {
    const at = dice.below(log.length);
    return log.toSpliced(at, 0, log[at]);
  },
  'two actions swapped'(log, dice) {
    const one = dice.below(log.length);
    const other = (one + 1 + dice.below(3)) % log.length;
    return log.with(one, log[other]).with(other, log[one]);
  },
  'a draw out of turn'(log, dice) {
    const draws = [{ type: 'reroll' }, { type: 'fight' }, { type: 'bless', choice: 0 }];
    return log.toSpliced(dice.below(log.length), 0, pickOne(dice, draws));
  },
};
