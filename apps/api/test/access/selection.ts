import { readFileSync } from 'node:fs';
import { buildSchema, getNamedType, isObjectType } from 'graphql';

export const schema = buildSchema(
  readFileSync(new URL('../../schema.graphql', import.meta.url), 'utf8'),
);

/** Lists of rows that another field gives too, and which would pass the limit on cost. */
const REPEATS = ['edges', 'bests', 'standings'];
const FEWEST = { first: 'first: 1', radius: 'radius: 0' };

/** Asks for all that a type leads to, so that a new field is searched for leaks unprompted. */
export function selectionOf(outputType, path = []) {
  const type = getNamedType(outputType);
  if (!isObjectType(type)) return '';
  // A player leads everywhere, so only the one that was asked for is followed, to their race too.
  const isOtherPlayer = type.name === 'Player' && path.length > 0;
  // A run's racer leads to its whole race, which is searched from the race's own fields.
  const leavesOnly = isOtherPlayer || (type.name === 'Racer' && path.at(-1)?.name === 'Run');
  const fields = Object.values(type.getFields()).flatMap((field) => {
    const child = getNamedType(field.type);
    if (REPEATS.includes(field.name) || (isOtherPlayer && field.name === 'liveRaceId')) return [];
    if (isObjectType(child) && (leavesOnly || [...path, type].includes(child))) return [];
    const args = field.args.flatMap(({ name }) => FEWEST[name] ?? []).join(' ');
    return `${field.name}${args && `(${args})`} ${selectionOf(child, [...path, type])}`;
  });
  return `{ ${fields.join(' ')} }`;
}
