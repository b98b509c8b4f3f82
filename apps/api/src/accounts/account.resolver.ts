import {
  AccountStore,
  CredentialStore,
  CREDENTIALS_MAX,
  type Viewer,
} from '@chaosforge/domain/accounts';
import { type Credential, FollowStore } from '@chaosforge/domain/players';
import { Args, Mutation, Parent, Query, ResolveField, Resolver } from '@nestjs/graphql';
import { IdArg, OptionalArg } from '../graphql/args.js';
import { Allow, Ctx, Loaders, RequestContext } from '../request-context/index.js';
import { costOfRows, PAGE_ROWS_MAX, PASSWORD_COST } from '../graphql/paging.js';
import { loadPlayer, PlayerView } from '../players/player.types.js';
import { AccountView, CredentialView, credentialView, NewApiToken } from './account.types.js';

const costOfCredentials = costOfRows(() => CREDENTIALS_MAX);

@Resolver(() => AccountView)
export class AccountResolver {
  constructor(
    private readonly accounts: AccountStore,
    private readonly credentials: CredentialStore,
    private readonly follows: FollowStore,
    private readonly load: Loaders,
  ) {}

  @Query(() => AccountView, { nullable: true, description: 'Null when signed out.' })
  @Allow('SESSION', { orVisitor: true })
  account(@Ctx() ctx: RequestContext): AccountView | null {
    return ctx.playerOrNull && new AccountView(ctx.player);
  }

  @ResolveField(() => PlayerView)
  player(@Parent() { viewer }: AccountView): Promise<PlayerView> {
    return loadPlayer(this.load, viewer.playerId);
  }

  @ResolveField(() => [CredentialView], { complexity: costOfCredentials })
  devices(@Parent() { viewer }: AccountView): Promise<CredentialView[]> {
    return this.listCredentials(viewer, 'DEVICE');
  }

  @ResolveField(() => [CredentialView], { complexity: costOfCredentials })
  apiTokens(@Parent() { viewer }: AccountView): Promise<CredentialView[]> {
    return this.listCredentials(viewer, 'API_TOKEN');
  }

  @ResolveField(() => [PlayerView], { complexity: costOfRows(() => PAGE_ROWS_MAX) })
  async following(@Parent() { viewer }: AccountView): Promise<PlayerView[]> {
    return (await this.follows.followedBy(viewer.playerId)).map((player) => new PlayerView(player));
  }

  @Mutation(() => PlayerView, { description: 'For registered players.' })
  @Allow('SESSION')
  async changeName(@Ctx() ctx: RequestContext, @Args('name') name: string): Promise<PlayerView> {
    const { playerId } = ctx.player;
    await this.accounts.changeName(playerId, name);
    return loadPlayer(this.load, playerId);
  }

  @Mutation(() => Boolean, {
    description: 'Signs out every other device.',
    complexity: PASSWORD_COST,
  })
  @Allow('SESSION')
  async changePassword(
    @Ctx() ctx: RequestContext,
    @Args('password') password: string,
    @Args('newPassword') newPassword: string,
  ): Promise<boolean> {
    await this.accounts.changePassword(ctx.player, password, newPassword);
    return true;
  }

  @Mutation(() => String, { description: 'The old code stops working.', complexity: PASSWORD_COST })
  @Allow('SESSION')
  renewRecoveryCode(
    @Ctx() ctx: RequestContext,
    @Args('password') password: string,
  ): Promise<string> {
    return this.accounts.renewRecoveryCode(ctx.player, password);
  }

  @Mutation(() => Boolean)
  @Allow('SESSION')
  async signOutDevice(@Ctx() ctx: RequestContext, @IdArg() id: string): Promise<boolean> {
    const { playerId, credentialId } = ctx.player;
    await this.credentials.revoke(playerId, 'DEVICE', id);
    if (id === credentialId) ctx.setViewer(null);
    return true;
  }

  @Mutation(() => NewApiToken, { description: 'A token that can play but not manage the account.' })
  @Allow('SESSION')
  async createApiToken(
    @Ctx() ctx: RequestContext,
    @Args('label') label: string,
  ): Promise<NewApiToken> {
    const { token, credential } = await this.accounts.createApiToken(ctx.player.playerId, label);
    return { token, credential: credentialView(credential, ctx.player) };
  }

  @Mutation(() => Boolean)
  @Allow('SESSION')
  async revokeApiToken(@Ctx() ctx: RequestContext, @IdArg() id: string): Promise<boolean> {
    await this.credentials.revoke(ctx.player.playerId, 'API_TOKEN', id);
    return true;
  }

  @Mutation(() => PlayerView, {
    description: 'Moves the player and their entries to the bot league. It cannot be undone.',
    complexity: PASSWORD_COST,
  })
  @Allow('SESSION')
  async declareBot(@Ctx() ctx: RequestContext): Promise<PlayerView> {
    const { playerId } = ctx.player;
    await this.accounts.declareBot(playerId);
    return loadPlayer(this.load, playerId);
  }

  @Mutation(() => Boolean, {
    description: 'Erases the player, with their runs and ranks. A guest needs no password.',
    complexity: PASSWORD_COST,
  })
  @Allow('SESSION')
  async deleteAccount(
    @Ctx() ctx: RequestContext,
    @OptionalArg('password', String) password?: string | null,
  ): Promise<boolean> {
    await this.accounts.delete(ctx.player, password ?? '');
    ctx.setViewer(null);
    return true;
  }

  private async listCredentials(
    viewer: Viewer,
    kind: Credential['kind'],
  ): Promise<CredentialView[]> {
    const credentials = await this.credentials.list(viewer.playerId, kind);
    return credentials.map((credential) => credentialView(credential, viewer));
  }
}
