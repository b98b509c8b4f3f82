import { HubStore } from '@chaosforge/domain/hub';
import { badInput } from '@chaosforge/domain/refusals';
import { COSMETIC_KINDS } from '@chaosforge/engine';
import type { HubAction } from '@chaosforge/hub';
import { RateLimits } from '@chaosforge/domain/limits';
import { UseGuards } from '@nestjs/common';
import { Args, ID, Mutation, Resolver } from '@nestjs/graphql';
import { Allow } from '../request-context/allow.js';
import { Ctx, RequestContext } from '../request-context/request-context.js';
import { hubMutation } from './hub.resolver.js';
import { HubView, hubView } from './hub.types.js';

/** Where gold comes from, and the cosmetics that it buys. */
@Resolver()
export class GoldResolver {
  constructor(
    private readonly hubs: HubStore,
    private readonly limits: RateLimits,
  ) {}

  @Mutation(() => HubView, hubMutation('Once each UTC day.'))
  @Allow('PLAYER')
  claimAttendance(@Ctx() ctx: RequestContext): Promise<HubView> {
    return this.act(ctx, { type: 'attend' });
  }

  @Mutation(() => HubView, hubMutation('Pays a completed daily or weekly quest.'))
  @Allow('PLAYER')
  claimQuest(@Ctx() ctx: RequestContext, @Args('id') id: string): Promise<HubView> {
    return this.act(ctx, { type: 'claimQuest', id });
  }

  @Mutation(() => HubView, hubMutation('Swaps a daily quest for another.'))
  @Allow('PLAYER')
  rerollQuest(@Ctx() ctx: RequestContext, @Args('id') id: string): Promise<HubView> {
    return this.act(ctx, { type: 'rerollQuest', id });
  }

  @Mutation(() => HubView, hubMutation('Pays a completed achievement.'))
  @Allow('PLAYER')
  claimAchievement(@Ctx() ctx: RequestContext, @Args('id') id: string): Promise<HubView> {
    return this.act(ctx, { type: 'claimAchievement', id });
  }

  @Mutation(() => HubView, hubMutation('Pays the gift of a running event.'))
  @Allow('PLAYER')
  claimEvent(
    @Ctx() ctx: RequestContext,
    @Args('id', { type: () => ID }) id: string,
  ): Promise<HubView> {
    return this.hubs.claimEvent(ctx.player.playerId, id).then(hubView);
  }

  @Mutation(() => HubView, hubMutation('Case, spaces and hyphens in the code do not matter.'))
  @Allow('PLAYER')
  redeemCoupon(@Ctx() ctx: RequestContext, @Args('code') code: string): Promise<HubView> {
    const { playerId } = ctx.player;
    const charges = { playerCoupons: playerId, addressCoupons: ctx.caller.address };
    return this.limits.chargeFailure('NOT_FOUND', charges, () =>
      this.hubs.redeemCoupon(playerId, code).then(hubView),
    );
  }

  @Mutation(() => HubView, hubMutation('Buys an offer of the gold shop.'))
  @Allow('PLAYER')
  buyCosmetic(@Ctx() ctx: RequestContext, @Args('id') id: string): Promise<HubView> {
    return this.act(ctx, { type: 'buyCosmetic', id });
  }

  @Mutation(() => HubView, hubMutation('Puts on an owned cosmetic. With no id, takes it off.'))
  @Allow('PLAYER')
  // The lower guard runs first, so an unknown kind is refused whoever asks, and at no charge.
  @UseGuards({ canActivate: (host) => !!kindNamed(host.getArgByIndex<{ kind: string }>(1).kind) })
  wear(
    @Ctx() ctx: RequestContext,
    @Args('kind') kind: string,
    @Args('id', { type: () => String, nullable: true }) id?: string | null,
  ): Promise<HubView> {
    return this.act(ctx, { type: 'wear', kind: kindNamed(kind), id: id ?? null });
  }

  private act(ctx: RequestContext, action: HubAction): Promise<HubView> {
    return this.hubs.act(ctx.player.playerId, action).then(hubView);
  }
}

function kindNamed(named: string): (typeof COSMETIC_KINDS)[number] {
  const kind = COSMETIC_KINDS.find((one) => one === named);
  if (kind) return kind;
  throw badInput(`A cosmetic's kind is one of ${COSMETIC_KINDS.join(', ')}.`);
}
