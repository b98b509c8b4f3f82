import { createPrivateKey, sign, type KeyObject } from 'node:crypto';
import { SetupError, type Platform } from '@chaosforge/platform';
import { publicKeyOf, signedBytes, signedBytesOfRecord } from '@chaosforge/replay';
import type { PublicKey, RaceRecord, Receipt, Replay } from '@chaosforge/replay';
import { requestRecordsSignedBy } from '../race-records/due-records.js';
import { keepRevocations, knownRevocations } from './revocations.js';
import { signAgain } from './sign-again.js';
import { keyListOf, recordKey, revokeKeys } from './signing-keys.js';

interface KeyPair extends PublicKey {
  readonly privateKey: KeyObject;
}

/**
 * Signs receipts, with a key whose public half is already on record. They are byte for byte those
 * of `signReplay`, which runs in any JavaScript and takes far longer.
 */
export class Signer {
  private readonly savedRevocations = new Set<string>();

  private constructor(
    private readonly platform: Platform,
    private key: KeyPair,
    private readonly renewKey?: () => string,
  ) {}

  /** `renewKey` gives a key to take the place of one that is revoked. */
  static async open(
    platform: Platform,
    privateKey: string,
    renewKey?: () => string,
  ): Promise<Signer> {
    const signer = new Signer(platform, keyPairOf(privateKey), renewKey);
    await signer.applyRevocations();
    return signer;
  }

  sign(replay: Replay): Receipt {
    return this.receiptOf(signedBytes(replay));
  }

  signRecord(record: RaceRecord): Receipt {
    return this.receiptOf(signedBytesOfRecord(record));
  }

  /** Replaces a batch of the receipts of revoked keys. False if none was left. */
  async replaceRevokedReceipts(): Promise<boolean> {
    const { database, clock, log } = this.platform;
    const revoked = await this.applyRevocations();
    const count = await signAgain(database, revoked, (replay) => this.sign(replay), clock.now());
    if (count > 0) log.info({ count }, 'runs verified and signed again');
    await requestRecordsSignedBy(database, revoked, clock.now());
    return count > 0;
  }

  private receiptOf(bytes: Uint8Array): Receipt {
    const { keyId, privateKey } = this.key;
    return { keyId, signature: sign(null, bytes, privateKey).toString('hex') };
  }

  /** Gives the ids of all revoked keys. It throws if this signer's is one, and cannot be renewed. */
  private async applyRevocations(): Promise<readonly string[]> {
    const { database, config, clock } = this.platform;
    await recordKey(database, this.key, clock.now());
    const known = knownRevocations(config);
    if (known.length > 0) await revokeKeys(database, known);
    const { revoked } = await keyListOf(database);
    this.saveRevocations(
      revoked.filter((keyId) => !known.includes(keyId) && !this.savedRevocations.has(keyId)),
    );
    if (!revoked.includes(this.key.keyId)) return revoked;

    if (!this.renewKey) {
      throw new SetupError(
        `CHAOSFORGE_SIGNING_KEY is the key ${this.key.keyId}, which is revoked: set a new one.`,
      );
    }
    const key = keyPairOf(this.renewKey());
    await recordKey(database, key, clock.now());
    this.key = key;
    return revoked;
  }

  /** A failure is logged once, and must not hold up the signing. */
  private saveRevocations(keyIds: readonly string[]): void {
    for (const keyId of keyIds) this.savedRevocations.add(keyId);
    try {
      keepRevocations(this.platform.config.stateFolder, keyIds);
    } catch (error) {
      this.platform.log.warn((error as Error).message);
    }
  }
}

function keyPairOf(hex: string): KeyPair {
  const publicKey = publicKeyOf(hex);
  const key = {
    kty: 'OKP',
    crv: 'Ed25519',
    d: toBase64Url(hex),
    x: toBase64Url(publicKey.publicKey),
  };
  return { ...publicKey, privateKey: createPrivateKey({ key, format: 'jwk' }) };
}

function toBase64Url(hex: string): string {
  return Buffer.from(hex, 'hex').toString('base64url');
}
