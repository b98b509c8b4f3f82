import { Args, Mutation, Resolver } from '@nestjs/graphql';
import { Call, ThisCall } from '../calls/call.js';
import { Loaders } from '../calls/loaders.js';
import { loadPlayer } from '../players/player.types.js';
import { SignIn } from './account.types.js';
import { PASSWORD_COST } from './secrets.js';
import { SignIns, type Admission } from './sign-ins.js';

@Resolver()
export class SignInResolver {
  constructor(
    private readonly signIns: SignIns,
    private readonly load: Loaders,
  ) {}

  @Mutation(() => SignIn, { description: 'Makes a player with no password. A bot stays a bot.' })
  async createGuest(
    @ThisCall() call: Call,
    @Args('bot', { type: () => Boolean, nullable: true, defaultValue: false }) bot: boolean | null,
  ): Promise<SignIn> {
    return this.admit(call, await this.signIns.createGuest(call.caller, bot ?? false));
  }

  @Mutation(() => SignIn, {
    description: 'A signed-in guest keeps everything.',
    complexity: PASSWORD_COST,
  })
  async register(
    @ThisCall() call: Call,
    @Args('name') name: string,
    @Args('password') password: string,
  ): Promise<SignIn> {
    const guest = (await call.viewer()) && (await call.owner());
    return this.admit(call, await this.signIns.register(call.caller, guest, name, password));
  }

  @Mutation(() => SignIn, { complexity: PASSWORD_COST })
  async login(
    @ThisCall() call: Call,
    @Args('name') name: string,
    @Args('password') password: string,
  ): Promise<SignIn> {
    return this.admit(call, await this.signIns.login(call.caller, name, password));
  }

  @Mutation(() => SignIn, {
    description: 'Sets a new password, gives a new code, and revokes every device and API token.',
    complexity: PASSWORD_COST,
  })
  async recoverAccount(
    @ThisCall() call: Call,
    @Args('name') name: string,
    @Args('recoveryCode') recoveryCode: string,
    @Args('newPassword') newPassword: string,
  ): Promise<SignIn> {
    const admission = await this.signIns.recover(call.caller, name, recoveryCode, newPassword);
    return this.admit(call, admission);
  }

  @Mutation(() => Boolean, { description: 'Revokes the credential that this request came with.' })
  async logout(@ThisCall() call: Call): Promise<boolean> {
    const viewer = await call.viewer();
    const marks = viewer && (await this.signIns.logout(call.caller, viewer));
    call.become(null);
    if (marks) call.setCookie('deviceMarks', marks);
    return true;
  }

  private async admit(call: Call, { viewer, recoveryCode }: Admission): Promise<SignIn> {
    call.become(viewer);
    const player = await loadPlayer(this.load, viewer.playerId);
    return { token: viewer.token, player, recoveryCode: recoveryCode ?? null };
  }
}
