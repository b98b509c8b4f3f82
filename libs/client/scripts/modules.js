import { plugin } from '@graphql-codegen/typescript-operations';
import * as gql from 'graphql';

/**
 * The fields and variables of which more is known than that they are JSON or a string, each with
 * its type in `src/scalars.ts`.
 */
const NARROWED = {
  'AuditEntry.details': 'AuditDetails',
  'FeedBatch.actions': 'Action',
  'FeedBatch.ticket': 'Ticket',
  'Orb.tier': 'Tier',
  'Racer.setup': 'Setup',
  'RecruitOffer.position': 'Position',
  'Rejection.code': 'RejectionCode',
  'RosterMember.position': 'Position',
  'Run.actions': 'Action',
  'Run.ticket': 'Ticket',
  'SquadMember.position': 'Position',
  $actions: 'Action',
  $setup: 'RunSetup',
};
const NARROW_TYPES = [...new Set(Object.values(NARROWED))];

const CODEGEN = {
  arrayInputCoercion: false,
  disableDescriptions: true,
  immutableTypes: true,
  namingConvention: 'keep',
  strictScalars: true,
  scalars: {
    ID: 'string',
    DateTime: 'string',
    JSON: 'unknown',
    ...Object.fromEntries(NARROW_TYPES.map((name) => [name, `Scalars.${name}`])),
  },
};

const HEADER = `// Made by scripts/generate.js. Edit the file of this name in src/operations.
import type { Operation } from '../operation.js';
import type * as Scalars from '../scalars.js';`;

const RULES = gql.specifiedRules.filter((rule) => rule !== gql.NoUnusedFragmentsRule);
const SUFFIXES = { query: 'Query', mutation: 'Mutation', subscription: 'Subscription' };

/**
 * The TypeScript of each feature, by its name. Every feature may use what `fragments` defines. It
 * rejects if an operation does not fit the schema.
 */
export async function modulesOf(schemaSource, features) {
  const schemaDocument = gql.parse(schemaSource);
  const schema = gql.buildASTSchema(schemaDocument);
  const scalars = gql.parse(NARROW_TYPES.map((name) => `scalar ${name}`).join('\n'));
  const narrowSchema = gql.buildASTSchema(gql.concatAST([narrowed(schemaDocument), scalars]));
  const shared = features.fragments ? gql.parse(features.fragments).definitions : [];

  const modules = new Map();
  for (const [feature, source] of Object.entries(features)) {
    const document = withFragments(gql.parse(source).definitions, shared);
    const errors = gql.validate(schema, document, RULES);
    if (errors.length > 0) throw new Error(errors.join('\n\n'));
    const types = await plugin(narrowSchema, [{ document: narrowed(document) }], CODEGEN);
    const constants = document.definitions
      .filter(({ kind }) => kind === gql.Kind.OPERATION_DEFINITION)
      .map((operation) => constantOf(operation, document));
    modules.set(feature, [HEADER, ...types.prepend, types.content, ...constants, ''].join('\n'));
  }
  return modules;
}

function constantOf(operation, { definitions }) {
  if (!operation.name) throw new gql.GraphQLError('Name this operation.', { nodes: operation });
  const name = operation.name.value;
  const type = name + SUFFIXES[operation.operation];
  const text = gql.stripIgnoredCharacters(gql.print(withFragments([operation], definitions)));
  return `export const ${name} = ${JSON.stringify(text)} as Operation<${type}, ${type}Variables>;`;
}

/** A document of some definitions, and those of the available fragments that they reach. */
function withFragments(definitions, available) {
  const known = [...definitions, ...available].filter(
    ({ kind }) => kind === gql.Kind.FRAGMENT_DEFINITION,
  );
  const reached = new Set(definitions);
  for (const definition of reached) {
    gql.visit(definition, {
      FragmentSpread({ name }) {
        const fragment = known.find((candidate) => candidate.name.value === name.value);
        if (fragment) reached.add(fragment);
      },
    });
  }
  return { kind: gql.Kind.DOCUMENT, definitions: [...reached] };
}

function narrowed(document) {
  const retyped = (node, key) => {
    const name = { kind: gql.Kind.NAME, value: NARROWED[key] };
    const type = gql.visit(node.type, { NamedType: { leave: (named) => ({ ...named, name }) } });
    return key in NARROWED ? { ...node, type } : node;
  };
  return gql.visit(document, {
    VariableDefinition: { leave: (node) => retyped(node, `$${node.variable.name.value}`) },
    ObjectTypeDefinition: {
      leave: (type) => ({
        ...type,
        fields: type.fields.map((node) => retyped(node, `${type.name.value}.${node.name.value}`)),
      }),
    },
  });
}
