import type { Viewer } from '@chaosforge/domain/accounts';
import type { Credential } from '@chaosforge/domain/players';
import { Field, ID, ObjectType } from '@nestjs/graphql';
import { PlayerView } from '../players/player.types.js';

@ObjectType()
export class SignIn {
  @Field(() => String, { description: 'For `Authorization: Bearer`. Browsers use the cookie.' })
  token!: string;

  @Field(() => PlayerView)
  player!: PlayerView;

  @Field(() => String, {
    nullable: true,
    description: 'Given once, on registering or recovering. It stands in for an e-mail address.',
  })
  recoveryCode!: string | null;
}

@ObjectType('Account', { description: 'What only the signed-in player may see.' })
export class AccountView {
  constructor(readonly viewer: Viewer) {}
}

@ObjectType('Credential', { description: 'A signed-in device or an API token.' })
export class CredentialView {
  @Field(() => ID)
  readonly id: string;

  @Field(() => String, { description: 'For a device, its User-Agent.' })
  readonly label: string;

  @Field(() => Date)
  readonly createdAt: Date;

  @Field(() => Date, { description: 'To within an hour.' })
  readonly lastUsedAt: Date;

  @Field(() => Boolean, { description: 'Whether this request came with it.' })
  readonly current: boolean;

  constructor(credential: Credential, viewer: Viewer) {
    this.id = credential.id;
    this.label = credential.label;
    this.createdAt = credential.createdAt;
    this.lastUsedAt = credential.lastUsedAt;
    this.current = credential.id === viewer.credentialId;
  }
}

@ObjectType()
export class NewApiToken {
  @Field(() => String, { description: 'Shown only this once.' })
  token!: string;

  @Field(() => CredentialView)
  credential!: CredentialView;
}
