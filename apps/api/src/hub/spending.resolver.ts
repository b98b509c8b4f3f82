import { HubStore } from '@chaosforge/domain/hub';
import type { HubAction } from '@chaosforge/hub';
import { Args, Int, Resolver } from '@nestjs/graphql';
import { OptionalArg } from '../graphql/args.js';
import { Allow, Ctx, RequestContext } from '../request-context/index.js';
import { HubMutation } from './hub.resolver.js';
import { hubView, type HubView } from './hub.types.js';

const INT = { type: () => Int };
const SERIAL = { ...INT, description: "The hub's serial, so that a repeat is refused." };

/** What Ochl and sigils are spent on: the roster, orbs and unlocks. */
@Resolver()
export class SpendingResolver {
  constructor(private readonly hubs: HubStore) {}

  @HubMutation("Pays for one of the hub's recruits. An ochler rolls a talent.")
  @Allow('PLAYER')
  recruit(
    @Ctx() ctx: RequestContext,
    @Args('position') position: string,
    @Args('special', { type: () => Boolean, defaultValue: false }) special: boolean,
    @Args('serial', SERIAL) serial: number,
  ): Promise<HubView> {
    return this.act(ctx, { type: 'recruit', position, special, serial });
  }

  @HubMutation('Makes an ochler a magnum, for good.')
  @Allow('PLAYER')
  promoteMember(@Ctx() ctx: RequestContext, @Args('member', INT) member: number): Promise<HubView> {
    return this.act(ctx, { type: 'promote', member });
  }

  @HubMutation('Nothing is refunded.')
  @Allow('PLAYER')
  dismissMember(@Ctx() ctx: RequestContext, @Args('member', INT) member: number): Promise<HubView> {
    return this.act(ctx, { type: 'dismiss', member });
  }

  @HubMutation('Buys a ware, a poem, a blessing or a cosmetic with sigils.')
  @Allow('PLAYER')
  unlock(@Ctx() ctx: RequestContext, @Args('id') id: string): Promise<HubView> {
    return this.act(ctx, { type: 'unlock', id });
  }

  @HubMutation('Picks the unlocked blessing that trials start with, or none.')
  @Allow('PLAYER')
  keepBlessing(
    @Ctx() ctx: RequestContext,
    @OptionalArg('id', String) id?: string | null,
  ): Promise<HubView> {
    return this.act(ctx, { type: 'keepBlessing', id: id ?? null });
  }

  @HubMutation('Pays for the materials of a ward, and seals it with a poem.')
  @Allow('PLAYER')
  craftOrb(
    @Ctx() ctx: RequestContext,
    @Args('ward', { type: () => [String], nullable: 'items' }) ward: (string | null)[],
    @Args('poem') poem: string,
    @Args('serial', SERIAL) serial: number,
  ): Promise<HubView> {
    return this.hubs.craft(ctx.player.playerId, { ward, poem, serial }).then(hubView);
  }

  @HubMutation('Uses up an orb to raise its equal a tier.')
  @Allow('PLAYER')
  fuseOrbs(
    @Ctx() ctx: RequestContext,
    @Args('orb', INT) orb: number,
    @Args('into', INT) into: number,
  ): Promise<HubView> {
    return this.act(ctx, { type: 'fuse', orb, into });
  }

  @HubMutation('Deletes an orb, with its poem. Nothing is refunded.')
  @Allow('PLAYER')
  releaseOrb(@Ctx() ctx: RequestContext, @Args('orb', INT) orb: number): Promise<HubView> {
    return this.act(ctx, { type: 'release', orb });
  }

  private act(ctx: RequestContext, action: HubAction): Promise<HubView> {
    return this.hubs.act(ctx.player.playerId, action).then(hubView);
  }
}
