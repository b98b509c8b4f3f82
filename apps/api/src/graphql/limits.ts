import type { Complexity } from '@nestjs/graphql';
import {
  getNamedType,
  isObjectType,
  Kind,
  validate,
  valueFromASTUntyped,
  type DocumentNode,
  type FieldNode,
  type FragmentDefinitionNode,
  type GraphQLNamedType,
  type GraphQLSchema,
  type OperationDefinitionNode,
  type SelectionSetNode,
} from 'graphql';
import { overLimit, Refusal } from '../refusal.js';

export const QUERY_LIMITS = { tokens: 2_000, depth: 12, aliases: 20, cost: 10_000 } as const;

// With fragments written out. It stops cycles, and fragments that double at each step.
const SELECTIONS_MAX = 2_000;

const SCHEMA_FIELD_COST = 2_000;

type Variables = Record<string, unknown>;

const validDocuments = new WeakSet<DocumentNode>();

/** Refuses an operation that is invalid or too large. HTTP and sockets both come through here. */
export function admitOperation(
  schema: GraphQLSchema,
  document: DocumentNode,
  operation: OperationDefinitionNode,
  variables: Variables = {},
): void {
  const gauge = new Gauge(document, { ...defaultsOf(operation), ...variables });
  const cost = gauge.costOf(operation.selectionSet, schema.getRootType(operation.operation), 1);

  if (!validDocuments.has(document)) {
    const [fault] = validate(schema, document, undefined, { maxErrors: 1 });
    if (fault) throw new Refusal('GRAPHQL_VALIDATION_FAILED', fault.message);
    validDocuments.add(document);
  }
  if (cost > QUERY_LIMITS.cost) {
    const max = QUERY_LIMITS.cost;
    throw overLimit('cost', max, `The query costs ${cost}, and the cost limit is ${max}.`);
  }
}

function defaultsOf({ variableDefinitions = [] }: OperationDefinitionNode): Variables {
  return Object.fromEntries(
    variableDefinitions.map(({ variable, defaultValue }) => [
      variable.name.value,
      defaultValue && valueFromASTUntyped(defaultValue),
    ]),
  );
}

/** Walks a query once. It runs before validation, so it takes unknown names in its stride. */
class Gauge {
  private readonly fragments = new Map<string, FragmentDefinitionNode>();
  private selections = 0;
  private aliases = 0;

  constructor(
    document: DocumentNode,
    private readonly variables: Variables,
  ) {
    for (const node of document.definitions) {
      if (node.kind === Kind.FRAGMENT_DEFINITION) this.fragments.set(node.name.value, node);
    }
  }

  costOf(set: SelectionSetNode, type: GraphQLNamedType | null | undefined, depth: number): number {
    let cost = 0;
    for (const selection of set.selections) {
      if (++this.selections > SELECTIONS_MAX) {
        const message = `A query may have ${SELECTIONS_MAX} selections, with its fragments written out.`;
        throw overLimit('selections', SELECTIONS_MAX, message);
      }
      if (selection.kind === Kind.FIELD) {
        cost += this.fieldCost(selection, type, depth);
        continue;
      }
      const fragment =
        selection.kind === Kind.INLINE_FRAGMENT
          ? selection
          : this.fragments.get(selection.name.value);
      // The schema has no interfaces or unions, so a valid fragment is on the type it is used in.
      if (fragment) cost += this.costOf(fragment.selectionSet, type, depth);
    }
    return cost;
  }

  private fieldCost(
    node: FieldNode,
    parent: GraphQLNamedType | null | undefined,
    depth: number,
  ): number {
    const { depth: depthMax, aliases: aliasesMax } = QUERY_LIMITS;
    if (depth > depthMax) {
      throw overLimit('depth', depthMax, `The query passes the depth limit of ${depthMax}.`);
    }
    if (node.alias && ++this.aliases > aliasesMax) {
      throw overLimit('aliases', aliasesMax, `A query may have at most ${aliasesMax} aliases.`);
    }
    const { selectionSet, name } = node;
    if (selectionSet && (name.value === '__schema' || name.value === '__type')) {
      // The usual introspection query is deep, and validation has a rule of its own for it.
      this.costOf(selectionSet, null, -Infinity);
      return SCHEMA_FIELD_COST;
    }

    const field = isObjectType(parent) ? parent.getFields()[name.value] : undefined;
    const type = field && getNamedType(field.type);
    const childComplexity = selectionSet ? this.costOf(selectionSet, type, depth + 1) : 0;
    const stated = (field?.extensions.complexity ?? 1) as Complexity;
    if (typeof stated === 'number') return stated + childComplexity;
    // Variables have not been checked yet, and only numbers bear on a cost.
    const args: Record<string, number> = {};
    for (const argument of node.arguments ?? []) {
      const value = valueFromASTUntyped(argument.value, this.variables);
      if (typeof value === 'number') args[argument.name.value] = value;
    }
    return stated({ args, childComplexity } as Parameters<typeof stated>[0]) ?? 0;
  }
}
