import { LedgerStore } from '@chaosforge/domain/hub';
import type { Currency } from '@chaosforge/hub';
import { Args, Field, Int, ObjectType, Query, Resolver } from '@nestjs/graphql';
import { OptionalArg } from '../graphql/args.js';
import {
  connectionOf,
  ConnectionType,
  costOfPage,
  PageArgs,
  pageSize,
  serialCursor,
  serialIn,
} from '../graphql/paging.js';
import { Allow, Ctx, RequestContext } from '../request-context/index.js';
import { CurrencyEnum } from '../graphql/enums.js';

@ObjectType('LedgerRow')
class LedgerRowView {
  @Field(() => CurrencyEnum)
  currency!: Currency;

  @Field(() => Int)
  amount!: number;

  @Field(() => String, { description: 'The cause up to its first colon, such as run or idle.' })
  kind!: string;

  @Field(() => String)
  cause!: string;

  @Field(() => Date)
  createdAt!: Date;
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
    @Args() { first, after }: PageArgs,
    @OptionalArg('currency', CurrencyEnum) currency?: Currency | null,
  ): Promise<LedgerConnection> {
    const { playerId } = ctx.player;
    const [list, size] = [`ledger:${playerId}`, pageSize('first', first)];
    const rows = await this.store.history(playerId, serialIn(list, after), size + 1, currency);
    const nodes = rows.slice(0, size).map((row) => Object.assign(row, { kind: kindOf(row.cause) }));
    const more = { hasNext: rows.length > size, hasPrevious: !!after };
    return connectionOf(nodes, ({ serial }) => serialCursor(list, serial), more);
  }
}

function kindOf(cause: string): string {
  return cause.replace(/:.*/, '');
}
