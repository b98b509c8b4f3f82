import { createHash } from 'node:crypto';
import { badInput } from '@chaosforge/domain/refusals';
import type { Type } from '@nestjs/common';
import { ArgsType, Field, Int, ObjectType, type Complexity } from '@nestjs/graphql';

export const PAGE_ROWS_MAX = 100;
const PAGE_ROWS_DEFAULT = 25;

/** What a field that runs a statement of its own costs, before its rows. */
export const STATEMENT_COST = 100;

/** What a field that hashes a password costs: a query can hold only two. */
export const PASSWORD_COST = 4_000;

const CHECK_BYTES = 4;
const SERIAL_BYTES = 6;

@ArgsType()
export class SizeArgs {
  @Field(() => Int, { nullable: true, description: '25 by default, and at most 100.' })
  first?: number | null;
}

@ArgsType()
export class PageArgs {
  @Field(() => Int, { nullable: true })
  first?: number | null;

  @Field(() => String, { nullable: true })
  after?: string | null;
}

@ObjectType()
class PageInfo {
  @Field(() => Boolean)
  hasNextPage!: boolean;

  @Field(() => Boolean)
  hasPreviousPage!: boolean;

  @Field(() => String, { nullable: true })
  startCursor!: string | null;

  @Field(() => String, { nullable: true })
  endCursor!: string | null;
}

export interface Connection<Node> {
  nodes: Node[];
  edges: { node: Node; readonly cursor: string }[];
  pageInfo: PageInfo;
}

/** The base class of a connection's GraphQL type. */
export function ConnectionType<Node>(edgeName: string, node: Type<Node>): Type<Connection<Node>> {
  @ObjectType(edgeName)
  class Edge {
    @Field(() => String) cursor!: string;
    @Field(() => node) node!: Node;
  }
  @ObjectType({ isAbstract: true })
  class Fields {
    @Field(() => [Edge]) edges!: Edge[];
    @Field(() => [node]) nodes!: Node[];
    @Field(() => PageInfo) pageInfo!: PageInfo;
  }
  return Fields;
}

export function connectionOf<Node>(
  nodes: Node[],
  cursorOf: (node: Node) => string,
  more: { hasNext: boolean; hasPrevious: boolean },
): Connection<Node> {
  const edges = nodes.map((node) => new LazyEdge(node, cursorOf));
  return { nodes, edges, pageInfo: new LazyPageInfo(edges, more.hasNext, more.hasPrevious) };
}

// Cursors are worked out only for the queries that ask for them. These are classes because a getter
// in an object literal keeps the page's rows alive until the next full garbage collection.
class LazyEdge<Node> {
  constructor(
    readonly node: Node,
    private readonly cursorOf: (node: Node) => string,
  ) {}

  get cursor(): string {
    return this.cursorOf(this.node);
  }
}

class LazyPageInfo implements PageInfo {
  constructor(
    private readonly edges: readonly { cursor: string }[],
    readonly hasNextPage: boolean,
    readonly hasPreviousPage: boolean,
  ) {}

  get startCursor(): string | null {
    return this.edges[0]?.cursor ?? null;
  }

  get endCursor(): string | null {
    return this.edges.at(-1)?.cursor ?? null;
  }
}

export function inRange(name: string, value: number, min: number, max: number): number {
  if (value >= min && value <= max) return value;
  throw badInput(`${name} must be from ${min} to ${max}, not ${value}.`, { argument: name });
}

export function pageSize(name: string, asked: number | null | undefined): number {
  const size = asked ?? PAGE_ROWS_DEFAULT;
  if (size >= 1 && size <= PAGE_ROWS_MAX) return size;
  throw badInput(`A page has 1 to ${PAGE_ROWS_MAX} rows, so ${name} cannot be ${size}.`, {
    argument: name,
  });
}

/**
 * The cost of a list, which may depend on its numeric arguments alone: see `OperationCost`. A size that
 * the resolver will refuse counts as one row, so that its error is the one shown.
 */
export function costOfRows(
  rowsAsked: (args: Record<string, unknown>) => unknown,
  base = STATEMENT_COST,
): Complexity {
  return ({ args, childComplexity }) => {
    const rows = Number(rowsAsked(args));
    return base + childComplexity * (rows >= 1 && rows <= PAGE_ROWS_MAX ? rows : 1);
  };
}

export const costOfPage = costOfRows(({ first, last }) => first ?? last ?? PAGE_ROWS_DEFAULT);

/** A position in a list, with a checksum that ties it to that list. */
export function encodeCursor(list: string, position: Buffer): string {
  const check = createHash('sha256').update(list).update(position).digest();
  return Buffer.concat([position, check.subarray(0, CHECK_BYTES)]).toString('base64url');
}

export function decodeCursor(list: string, cursor: string, positionBytes: number): Buffer {
  const position = Buffer.from(cursor, 'base64url').subarray(0, positionBytes);
  if (position.length === positionBytes && encodeCursor(list, position) === cursor) return position;
  throw badInput('The cursor is damaged, or comes from another list.');
}

/** A position in a list that is ordered by a number that only grows, newest first. */
export function serialCursor(list: string, serial: number): string {
  const position = Buffer.alloc(SERIAL_BYTES);
  position.writeUIntBE(serial, 0, SERIAL_BYTES);
  return encodeCursor(list, position);
}

/** The number that a page's rows come before. With no cursor, all of them do. */
export function serialIn(list: string, cursor: string | null | undefined): number {
  if (!cursor) return Number.MAX_SAFE_INTEGER;
  return decodeCursor(list, cursor, SERIAL_BYTES).readUIntBE(0, SERIAL_BYTES);
}
