import { readdirSync, readFileSync } from 'node:fs';
import { buildSchema, extendSchema, getOperationAST, Kind, parse } from 'graphql';
import { isSameForAll, SAME_FOR_ALL } from '../../src/races/same-for-all.js';

const OPERATIONS = new URL('../../../../libs/client/src/operations/', import.meta.url);
const SCHEMA = buildSchema(readFileSync(new URL('../../schema.graphql', import.meta.url), 'utf8'));

function isShared({ definitions }, operation, schema = SCHEMA) {
  const fragments = definitions.filter(({ kind }) => kind === Kind.FRAGMENT_DEFINITION);
  return isSameForAll({
    fieldNodes: operation.selectionSet.selections,
    fragments: Object.fromEntries(fragments.map((node) => [node.name.value, node])),
    returnType: schema.getType('Race'),
  });
}

function sharesFields(fields, schema) {
  const document = parse(
    `subscription { raceUpdated { ${fields} } } fragment Mine on Race { code }`,
  );
  return isShared(document, getOperationAST(document), schema);
}

it('shares each subscription of the client library to a race', () => {
  const files = readdirSync(OPERATIONS).map((file) => readFileSync(new URL(file, OPERATIONS)));
  const document = parse(files.join('\n'));
  const watches = document.definitions.filter(
    ({ selectionSet }) => selectionSet.selections[0].name?.value === 'raceUpdated',
  );

  expect(watches).not.toEqual([]);
  expect(watches.filter((one) => !isShared(document, one)).map(({ name }) => name.value)) //
    .toEqual([]);
});

it.each([
  'code',
  'id: code',
  '...Mine',
  '... on Race { me { id } }',
  'racers { run { id } }',
  'racers { race { code } }',
  'seriesTable { player { followed } }',
])('does not share %s', (fields) => {
  expect(sharesFields(`__typename id ${fields}`)).toBe(false);
});

it('does not share a new field until it is listed', () => {
  const added = 'extend type Race { mine: Int } extend type RaceFloor { name: String }';
  const schema = extendSchema(SCHEMA, parse(added));

  expect(sharesFields('__typename racers { floors { won } }', schema)).toBe(true);
  expect(sharesFields('mine', schema)).toBe(false);
  expect(sharesFields('racers { floors { name } }', schema)).toBe(false);
});

it.each(Object.entries(SAME_FOR_ALL))('lists only fields that %s has', (type, fields) => {
  expect(Object.keys(SCHEMA.getType(type).getFields())).toEqual(expect.arrayContaining(fields));
});
