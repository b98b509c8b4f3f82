import { SigningKey, type Backend } from '@chaosforge/backend';
import { publicKeyOf, signReplay, type Receipt, type Replay } from '@chaosforge/replay';

/** Signs receipts, with a key whose public half is already on record. */
export class Signer {
  private constructor(private readonly privateKey: string) {}

  static async open({ database, clock }: Backend, privateKey: string): Promise<Signer> {
    const { keyId, publicKey } = publicKeyOf(privateKey);
    await database
      .createQueryBuilder()
      .insert()
      .into(SigningKey)
      .values({ keyId, publicKey, createdAt: clock.now() })
      .orIgnore()
      .execute();
    return new Signer(privateKey);
  }

  sign(replay: Replay): Receipt {
    return signReplay(replay, this.privateKey);
  }
}
