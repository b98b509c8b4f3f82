import { GiveawayStore, HubStore, OrbStore } from '@chaosforge/domain/hub';
import { Mutation, Parent, Query, ResolveField, Resolver } from '@nestjs/graphql';
import { Allow, Ctx, RequestContext } from '../request-context/index.js';
import { PAGE_ROWS_MAX, STATEMENT_COST } from '../graphql/paging.js';
import { OrbView } from './holdings.types.js';
import { GameEventView } from './gold.types.js';
import { HubView, hubView } from './hub.types.js';

/** Any use of the hub is a transaction of several statements. */
const HUB_TRANSACTION_COST = 5 * STATEMENT_COST;

export function HubMutation(description: string): MethodDecorator {
  return Mutation(() => HubView, { description, complexity: HUB_TRANSACTION_COST });
}

@Resolver(() => HubView)
export class HubResolver {
  constructor(
    private readonly giveaways: GiveawayStore,
    private readonly orbStore: OrbStore,
    private readonly hubs: HubStore,
  ) {}

  @Query(() => HubView, {
    description: "The viewer's own hub, with idle income paid up to now.",
    complexity: HUB_TRANSACTION_COST,
  })
  @Allow('PLAYER')
  hub(@Ctx() ctx: RequestContext): Promise<HubView> {
    return this.hubs.visit(ctx.player.playerId).then(hubView);
  }

  @ResolveField(() => [GameEventView], {
    description: 'Those that are running.',
    complexity: STATEMENT_COST,
  })
  events(@Parent() { player, now }: HubView): Promise<GameEventView[]> {
    return this.giveaways.runningEvents(player.id, now, PAGE_ROWS_MAX);
  }

  @ResolveField(() => [OrbView], { complexity: STATEMENT_COST })
  async orbs(@Parent() { player, state }: HubView): Promise<OrbView[]> {
    const rows = await this.orbStore.ownedBy(player.id);
    return state.orbs.flatMap((orb) =>
      rows
        .filter(({ serial }) => serial === orb.id)
        .map(({ id, ward, poem, drawn }) => {
          const pictureUrl = drawn ? `/api/orbs/${id}/picture` : null;
          return { ...orb, ward, poem, pictureUrl };
        }),
    );
  }
}
