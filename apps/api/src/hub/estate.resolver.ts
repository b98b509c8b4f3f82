import type { HubAction } from '@chaosforge/hub';
import { Args, Int, Mutation, Resolver } from '@nestjs/graphql';
import { Call, ThisCall } from '../calls/call.js';
import { hubMutation } from './hub.resolver.js';
import { HubView } from './hub.types.js';
import { Hubs } from './hubs.js';

const INT = { type: () => Int };
const SERIAL = { ...INT, description: "The hub's serial, so that a repeat is refused." };

/** What Ochl and sigils are spent on: the roster, orbs and unlocks. */
@Resolver()
export class EstateResolver {
  constructor(private readonly hubs: Hubs) {}

  @Mutation(
    () => HubView,
    hubMutation("Pays for one of the hub's recruits. An ochler rolls a talent."),
  )
  recruit(
    @ThisCall() call: Call,
    @Args('position') position: string,
    @Args('special', { type: () => Boolean, defaultValue: false }) special: boolean,
    @Args('serial', SERIAL) serial: number,
  ): Promise<HubView> {
    return this.act(call, { type: 'recruit', position, special, serial });
  }

  @Mutation(() => HubView, hubMutation('Makes an ochler a magnum, for good.'))
  promoteMember(@ThisCall() call: Call, @Args('member', INT) member: number): Promise<HubView> {
    return this.act(call, { type: 'promote', member });
  }

  @Mutation(() => HubView, hubMutation('Nothing is refunded.'))
  dismissMember(@ThisCall() call: Call, @Args('member', INT) member: number): Promise<HubView> {
    return this.act(call, { type: 'dismiss', member });
  }

  @Mutation(
    () => HubView,
    hubMutation('Buys a ware, a poem, a blessing or a cosmetic with sigils.'),
  )
  unlock(@ThisCall() call: Call, @Args('id') id: string): Promise<HubView> {
    return this.act(call, { type: 'unlock', id });
  }

  @Mutation(
    () => HubView,
    hubMutation('Picks the unlocked blessing that trials start with, or none.'),
  )
  keepBlessing(
    @ThisCall() call: Call,
    @Args('id', { type: () => String, nullable: true }) id?: string | null,
  ): Promise<HubView> {
    return this.act(call, { type: 'keepBlessing', id: id ?? null });
  }

  @Mutation(
    () => HubView,
    hubMutation('Pays for the materials of a ward, and seals it with a poem.'),
  )
  async craftOrb(
    @ThisCall() call: Call,
    @Args('ward', { type: () => [String], nullable: 'items' }) ward: (string | null)[],
    @Args('poem') poem: string,
    @Args('serial', SERIAL) serial: number,
  ): Promise<HubView> {
    return this.hubs.craft((await call.actor()).playerId, { ward, poem, serial });
  }

  @Mutation(() => HubView, hubMutation('Uses up an orb to raise its equal a tier.'))
  fuseOrbs(
    @ThisCall() call: Call,
    @Args('orb', INT) orb: number,
    @Args('into', INT) into: number,
  ): Promise<HubView> {
    return this.act(call, { type: 'fuse', orb, into });
  }

  @Mutation(() => HubView, hubMutation('Deletes an orb, with its poem. Nothing is refunded.'))
  releaseOrb(@ThisCall() call: Call, @Args('orb', INT) orb: number): Promise<HubView> {
    return this.act(call, { type: 'release', orb });
  }

  private async act(call: Call, action: HubAction): Promise<HubView> {
    return this.hubs.act((await call.actor()).playerId, action);
  }
}
