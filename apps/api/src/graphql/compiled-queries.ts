import { OperationTypeNode } from 'graphql';
import type { DocumentNode, GraphQLSchema, OperationDefinitionNode } from 'graphql';
import { compileQuery, isCompiledQuery, type CompiledQuery } from 'graphql-jit';

/** Compiling costs as much as many executions, so only a query that is asked often is compiled. */
export const USES_BEFORE_COMPILING = 20;

const COMPILED_MAX = 100;
/** A compiled query keeps its text. */
const COMPILED_CHARS_MAX = 16 * 1024;

/**
 * The queries that are asked most, compiled to JavaScript. They are told apart by their syntax
 * trees, which Apollo keeps by their text. Every resolver still runs for every request.
 */
export class CompiledQueries {
  private readonly uses = new WeakMap<OperationDefinitionNode, number>();
  /** Oldest first. Null for one that could not be compiled. */
  private readonly compiled = new Map<OperationDefinitionNode, CompiledQuery | null>();

  /** Counts a use of an operation that has passed its checks. Null means that it is to be interpreted. */
  use(
    schema: GraphQLSchema,
    document: DocumentNode,
    operation: OperationDefinitionNode | undefined,
  ): CompiledQuery | null {
    if (operation?.operation !== OperationTypeNode.QUERY) return null;
    const known = this.compiled.get(operation);
    if (known !== undefined) return known;

    const uses = this.uses.get(operation) ?? 0;
    if (uses < USES_BEFORE_COMPILING) {
      this.uses.set(operation, uses + 1);
      return null;
    }
    this.uses.delete(operation);
    if ((document.loc?.end ?? 0) > COMPILED_CHARS_MAX) return null;
    // A compiled query would mishandle an alias named `__proto__`.
    if (document.loc?.source.body.includes('__proto__')) return null;
    const outcome = compileQuery(schema, document, operation.name?.value);
    const query = isCompiledQuery(outcome) ? outcome : null;
    const [oldest] = this.compiled.keys();
    if (oldest && this.compiled.size >= COMPILED_MAX) this.compiled.delete(oldest);
    this.compiled.set(operation, query);
    return query;
  }
}
