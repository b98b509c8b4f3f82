import { createPrivateKey, sign, type KeyObject } from 'node:crypto';
import { SigningKey, type Backend } from '@chaosforge/backend';
import { publicKeyOf, signedBytes, type Receipt, type Replay } from '@chaosforge/replay';

const toBase64Url = (hex: string): string => Buffer.from(hex, 'hex').toString('base64url');

/**
 * Signs receipts, with a key whose public half is already on record. They are byte for byte those
 * of `signReplay`, which runs in any JavaScript and takes far longer.
 */
export class Signer {
  private constructor(
    private readonly keyId: string,
    private readonly key: KeyObject,
  ) {}

  static async open({ database, clock }: Backend, privateKey: string): Promise<Signer> {
    const { keyId, publicKey } = publicKeyOf(privateKey);
    await database
      .createQueryBuilder()
      .insert()
      .into(SigningKey)
      .values({ keyId, publicKey, createdAt: clock.now() })
      .orIgnore()
      .execute();
    const key = {
      kty: 'OKP',
      crv: 'Ed25519',
      d: toBase64Url(privateKey),
      x: toBase64Url(publicKey),
    };
    return new Signer(keyId, createPrivateKey({ key, format: 'jwk' }));
  }

  sign(replay: Replay): Receipt {
    return {
      keyId: this.keyId,
      signature: sign(null, signedBytes(replay), this.key).toString('hex'),
    };
  }
}
