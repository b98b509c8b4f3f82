import { buildSchema, getOperationAST, parse } from 'graphql';
import { checkOperation } from '../../src/graphql/limits.js';

const schema = buildSchema(`
  interface Thing { name: String }
  type Cheap implements Thing { name: String }
  type Dear implements Thing { name: String, log: String }
  union Either = Cheap | Dear
  type Query { thing: Thing, either: Either }
`);
schema.getType('Dear').getFields().log.extensions = { complexity: 20_000 };

function admit(query, variables) {
  const document = parse(query);
  checkOperation(schema, document, getOperationAST(document), variables);
}

it.each([
  '{ either { ... on Dear { log } } }',
  '{ thing { ... on Dear { log } } }',
  '{ either { ...D } } fragment D on Dear { log }',
  '{ either { ... on Thing { ... on Dear { log } } } }',
])('counts the dear field of %s', (query) => {
  expect(() => admit(query)).toThrow('The query costs 20001');
});

it('counts a field only when it is included', () => {
  const query = 'query ($on: Boolean!) { either { ... on Dear { name log @include(if: $on) } } }';
  expect(() => admit(query, { on: false })).not.toThrow();
  expect(() => admit(query, { on: true })).toThrow('cost limit');
  expect(() => admit(query, {})).toThrow('$on');
});
