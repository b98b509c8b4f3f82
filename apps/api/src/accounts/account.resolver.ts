import type { Credential } from '@chaosforge/domain/players';
import { Args, ID, Mutation, Parent, Query, ResolveField, Resolver } from '@nestjs/graphql';
import { Call, ThisCall } from '../calls/call.js';
import { Loaders } from '../calls/loaders.js';
import { costOfRows, PAGE_ROWS_MAX } from '../graphql/paging.js';
import { Follows } from '../players/follows.js';
import { loadPlayer, PlayerView } from '../players/player.types.js';
import { AccountView, CredentialView, NewApiToken } from './account.types.js';
import { Accounts } from './accounts.js';
import { Credentials, CREDENTIALS_MAX, type Viewer } from './credentials.js';
import { PASSWORD_COST } from './secrets.js';

const costOfCredentials = costOfRows(() => CREDENTIALS_MAX);

@Resolver(() => AccountView)
export class AccountResolver {
  constructor(
    private readonly accounts: Accounts,
    private readonly credentials: Credentials,
    private readonly follows: Follows,
    private readonly load: Loaders,
  ) {}

  @Query(() => AccountView, { nullable: true, description: 'Null when signed out.' })
  async account(@ThisCall() call: Call): Promise<AccountView | null> {
    return (await call.viewer()) && new AccountView(await call.owner());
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
  async changeName(@ThisCall() call: Call, @Args('name') name: string): Promise<PlayerView> {
    const { playerId } = await call.owner();
    await this.accounts.changeName(playerId, name);
    return loadPlayer(this.load, playerId);
  }

  @Mutation(() => Boolean, {
    description: 'Signs out every other device.',
    complexity: PASSWORD_COST,
  })
  async changePassword(
    @ThisCall() call: Call,
    @Args('password') password: string,
    @Args('newPassword') newPassword: string,
  ): Promise<boolean> {
    await this.accounts.changePassword(await call.owner(), password, newPassword);
    return true;
  }

  @Mutation(() => String, { description: 'The old code stops working.', complexity: PASSWORD_COST })
  async renewRecoveryCode(
    @ThisCall() call: Call,
    @Args('password') password: string,
  ): Promise<string> {
    return this.accounts.renewRecoveryCode(await call.owner(), password);
  }

  @Mutation(() => Boolean)
  async signOutDevice(
    @ThisCall() call: Call,
    @Args('id', { type: () => ID }) id: string,
  ): Promise<boolean> {
    const { playerId, credentialId } = await call.owner();
    await this.credentials.revoke(playerId, 'DEVICE', id);
    if (id === credentialId) call.become(null);
    return true;
  }

  @Mutation(() => NewApiToken, { description: 'A token that can play but not manage the account.' })
  async createApiToken(@ThisCall() call: Call, @Args('label') label: string): Promise<NewApiToken> {
    const viewer = await call.owner();
    const { token, credential } = await this.accounts.createApiToken(viewer.playerId, label);
    return { token, credential: new CredentialView(credential, viewer) };
  }

  @Mutation(() => Boolean)
  async revokeApiToken(
    @ThisCall() call: Call,
    @Args('id', { type: () => ID }) id: string,
  ): Promise<boolean> {
    await this.credentials.revoke((await call.owner()).playerId, 'API_TOKEN', id);
    return true;
  }

  @Mutation(() => PlayerView, {
    description: 'Moves the player and their entries to the bot league. It cannot be undone.',
    complexity: PASSWORD_COST,
  })
  async declareBot(@ThisCall() call: Call): Promise<PlayerView> {
    const { playerId } = await call.owner();
    await this.accounts.declareBot(playerId);
    return loadPlayer(this.load, playerId);
  }

  @Mutation(() => Boolean, {
    description: 'Erases the player, with their runs and ranks. A guest needs no password.',
    complexity: PASSWORD_COST,
  })
  async deleteAccount(
    @ThisCall() call: Call,
    @Args('password', { type: () => String, nullable: true }) password?: string | null,
  ): Promise<boolean> {
    await this.accounts.delete(await call.owner(), password ?? '');
    call.become(null);
    return true;
  }

  private async listCredentials(
    viewer: Viewer,
    kind: Credential['kind'],
  ): Promise<CredentialView[]> {
    const credentials = await this.credentials.list(viewer.playerId, kind);
    return credentials.map((credential) => new CredentialView(credential, viewer));
  }
}
