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
  id!: string;

  @Field(() => String, { description: 'For a device, its User-Agent.' })
  label!: string;

  @Field(() => Date)
  createdAt!: Date;

  @Field(() => Date, { description: 'To within an hour.' })
  lastUsedAt!: Date;

  @Field(() => Boolean, { description: 'Whether this request came with it.' })
  current!: boolean;
}

export function credentialView(credential: Credential, viewer: Viewer): CredentialView {
  const { id, label, createdAt, lastUsedAt } = credential;
  return { id, label, createdAt, lastUsedAt, current: id === viewer.credentialId };
}

@ObjectType()
export class NewApiToken {
  @Field(() => String, { description: 'Shown only this once.' })
  token!: string;

  @Field(() => CredentialView)
  credential!: CredentialView;
}
