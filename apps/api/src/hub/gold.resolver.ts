import { COSMETIC_KINDS } from '@chaosforge/engine';
import type { HubAction } from '@chaosforge/hub';
import { Args, ID, Mutation, Resolver } from '@nestjs/graphql';
import { Call, ThisCall } from '../calls/call.js';
import { RateLimits } from '../calls/rate-limits.js';
import { badInput } from '../refusal.js';
import { hubMutation } from './hub.resolver.js';
import { HubView } from './hub.types.js';
import { Hubs } from './hubs.js';

/** Where gold comes from, and the cosmetics that it buys. */
@Resolver()
export class GoldResolver {
  constructor(
    private readonly hubs: Hubs,
    private readonly limits: RateLimits,
  ) {}

  @Mutation(() => HubView, hubMutation('Once each UTC day.'))
  claimAttendance(@ThisCall() call: Call): Promise<HubView> {
    return this.act(call, { type: 'attend' });
  }

  @Mutation(() => HubView, hubMutation('Pays a completed daily or weekly quest.'))
  claimQuest(@ThisCall() call: Call, @Args('id') id: string): Promise<HubView> {
    return this.act(call, { type: 'claimQuest', id });
  }

  @Mutation(() => HubView, hubMutation('Swaps a daily quest for another.'))
  rerollQuest(@ThisCall() call: Call, @Args('id') id: string): Promise<HubView> {
    return this.act(call, { type: 'rerollQuest', id });
  }

  @Mutation(() => HubView, hubMutation('Pays a completed achievement.'))
  claimAchievement(@ThisCall() call: Call, @Args('id') id: string): Promise<HubView> {
    return this.act(call, { type: 'claimAchievement', id });
  }

  @Mutation(() => HubView, hubMutation('Pays the gift of a running event.'))
  async claimEvent(
    @ThisCall() call: Call,
    @Args('id', { type: () => ID }) id: string,
  ): Promise<HubView> {
    return this.hubs.claimEvent((await call.actor()).playerId, id);
  }

  @Mutation(() => HubView, hubMutation('Case, spaces and hyphens in the code do not matter.'))
  async redeemCoupon(@ThisCall() call: Call, @Args('code') code: string): Promise<HubView> {
    const { playerId } = await call.actor();
    const charges = { playerCoupons: playerId, addressCoupons: call.caller.address };
    return this.limits.chargeFailure('NOT_FOUND', charges, () =>
      this.hubs.redeemCoupon(playerId, code),
    );
  }

  @Mutation(() => HubView, hubMutation('Buys an offer of the gold shop.'))
  buyCosmetic(@ThisCall() call: Call, @Args('id') id: string): Promise<HubView> {
    return this.act(call, { type: 'buyCosmetic', id });
  }

  @Mutation(() => HubView, hubMutation('Puts on an owned cosmetic. With no id, takes it off.'))
  wear(
    @ThisCall() call: Call,
    @Args('kind') named: string,
    @Args('id', { type: () => String, nullable: true }) id?: string | null,
  ): Promise<HubView> {
    const kind = COSMETIC_KINDS.find((one) => one === named);
    if (!kind) throw badInput(`A cosmetic's kind is one of ${COSMETIC_KINDS.join(', ')}.`);
    return this.act(call, { type: 'wear', kind, id: id ?? null });
  }

  private async act(call: Call, action: HubAction): Promise<HubView> {
    return this.hubs.act((await call.actor()).playerId, action);
  }
}
