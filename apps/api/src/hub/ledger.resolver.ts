import { LedgerStore, type LedgerRow } from '@chaosforge/domain/hub';
import type { Currency } from '@chaosforge/hub';
import { Args, Field, Int, ObjectType, Query, Resolver } from '@nestjs/graphql';
import { Allow } from '../request-context/allow.js';
import { Ctx, RequestContext } from '../request-context/request-context.js';
import { CurrencyEnum } from '../graphql/enums.js';
import {
  connectionOf,
  ConnectionType,
  costOfPage,
  pageSize,
  serialCursor,
  serialIn,
} from '../graphql/paging.js';

@ObjectType('LedgerRow')
class LedgerRowView {
  @Field(() => CurrencyEnum)
  readonly currency: Currency;

  @Field(() => Int)
  readonly amount: number;

  @Field(() => String, { description: 'The cause up to its first colon, such as run or idle.' })
  readonly kind: string;

  @Field(() => String)
  readonly cause: string;

  @Field(() => Date)
  readonly createdAt: Date;

  constructor(readonly row: LedgerRow) {
    this.currency = row.currency;
    this.amount = row.amount;
    this.kind = row.cause.replace(/:.*/, '');
    this.cause = row.cause;
    this.createdAt = row.createdAt;
  }
}

@ObjectType()
class LedgerConnection extends ConnectionType('LedgerEdge', LedgerRowView) {}

@Resolver()
export class LedgerResolver {
  constructor(private readonly store: LedgerStore) {}

  @Query(() => LedgerConnection, {
    description: "Every change of the viewer's balances, newest first.",
    complexity: costOfPage,
  })
  @Allow('SIGNED_IN')
  async ledger(
    @Ctx() ctx: RequestContext,
    @Args('currency', { type: () => CurrencyEnum, nullable: true }) currency?: Currency | null,
    @Args('first', { type: () => Int, nullable: true }) first?: number | null,
    @Args('after', { type: () => String, nullable: true }) after?: string | null,
  ): Promise<LedgerConnection> {
    const { playerId } = ctx.player;
    const [list, size] = [`ledger:${playerId}`, pageSize('first', first)];
    const rows = await this.store.history(playerId, serialIn(list, after), size + 1, currency);
    const cursorOf = ({ row }: LedgerRowView): string => serialCursor(list, row.serial);
    const nodes = rows.slice(0, size).map((row) => new LedgerRowView(row));
    return connectionOf(nodes, cursorOf, { hasNext: rows.length > size, hasPrevious: !!after });
  }
}
