import { rowsOf } from '@chaosforge/platform';
import type { OrbRow } from '@chaosforge/domain/hub';
import { Parent, Query, ResolveField, Resolver, type MutationOptions } from '@nestjs/graphql';
import { DataSource } from 'typeorm';
import { Allow } from '../request-context/allow.js';
import { Ctx, RequestContext } from '../request-context/request-context.js';
import { PAGE_ROWS_MAX, STATEMENT_COST } from '../graphql/paging.js';
import { OrbView } from './estate.types.js';
import { GameEventView } from './gold.types.js';
import { HubView } from './hub.types.js';
import { Hubs } from './hubs.js';

/** Any use of the hub is a transaction of several statements. */
const SITTING_COST = 5 * STATEMENT_COST;

export function hubMutation(description: string): MutationOptions {
  return { description, complexity: SITTING_COST };
}

@Resolver(() => HubView)
export class HubResolver {
  constructor(
    private readonly database: DataSource,
    private readonly hubs: Hubs,
  ) {}

  @Query(() => HubView, {
    description: "The viewer's own hub, with idle income paid up to now.",
    complexity: SITTING_COST,
  })
  @Allow('PLAYER')
  hub(@Ctx() ctx: RequestContext): Promise<HubView> {
    return this.hubs.visit(ctx.player.playerId);
  }

  @ResolveField(() => [GameEventView], {
    description: 'Those that are running.',
    complexity: STATEMENT_COST,
  })
  events(@Parent() { player, now }: HubView): Promise<GameEventView[]> {
    // The OFFSET keeps the planner from hashing the player's whole ledger.
    return rowsOf(
      this.database,
      `SELECT id, title, gold, ends_at AS "endsAt",
         EXISTS (SELECT FROM ledger WHERE player_id = $1 AND cause = 'event:' || id OFFSET 0) AS claimed
       FROM events WHERE starts_at <= $2 AND ends_at > $2 ORDER BY ends_at, id LIMIT ${PAGE_ROWS_MAX}`,
      [player.id, now],
    );
  }

  @ResolveField(() => [OrbView], { complexity: STATEMENT_COST })
  async orbs(@Parent() { player, state }: HubView): Promise<OrbView[]> {
    const rows = await rowsOf<Pick<OrbRow, 'id' | 'serial' | 'ward' | 'poem'> & { drawn: boolean }>(
      this.database,
      'SELECT id, serial, ward, poem, picture IS NOT NULL AS drawn FROM orbs WHERE player_id = $1',
      [player.id],
    );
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
