import { ed25519 } from '@noble/curves/ed25519.js';
import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, hexToBytes, utf8ToBytes } from '@noble/hashes/utils.js';
import canonicalize from 'canonicalize';
import { problem, type Problem } from './problem.js';
import type { PublicKey, Receipt, Replay } from './replay.js';

const KEY_ID_BYTES = 8;

export function publicKeyOf(privateKey: string): PublicKey {
  const bytes = ed25519.getPublicKey(hexToBytes(privateKey));
  const keyId = bytesToHex(sha256(bytes).subarray(0, KEY_ID_BYTES));
  return { keyId, algorithm: 'Ed25519', publicKey: bytesToHex(bytes) };
}

/** A signature is of a value as RFC 8785 writes it. */
export function bytesOf(value: object): Uint8Array {
  return utf8ToBytes(canonicalize(value) ?? '');
}

export function sign(value: object, privateKey: string): Receipt {
  const signature = bytesToHex(ed25519.sign(bytesOf(value), hexToBytes(privateKey)));
  return { keyId: publicKeyOf(privateKey).keyId, signature };
}

function isSignatureOf(value: object, { signature }: Receipt, { publicKey }: PublicKey): boolean {
  return ed25519.verify(hexToBytes(signature), bytesOf(value), hexToBytes(publicKey), {
    zip215: false,
  });
}

/** What a replay's receipt signs: all but the receipt itself. */
export function signedReplayOf(replay: Replay): object {
  const { format, ticket, secret, commonSecret, actions, result } = replay;
  return { format, ticket, secret, commonSecret, actions, result };
}

export function signedBytes(replay: Replay): Uint8Array {
  return bytesOf(signedReplayOf(replay));
}

export function signReplay(replay: Replay, privateKey: string): Receipt {
  return sign(signedReplayOf(replay), privateKey);
}

export type ReceiptCode = 'NO_RECEIPT' | 'UNKNOWN_KEY' | 'REVOKED_KEY' | 'BAD_SIGNATURE';

/** A replay or a race's record: what messages call it, the part that is signed, and its receipt. */
interface Signed {
  readonly noun: 'replay' | 'record';
  readonly value: object;
  readonly receipt: Receipt | undefined;
}

export function receiptCheck(
  { noun, value, receipt }: Signed,
  keys: readonly PublicKey[],
  revoked: readonly string[],
): Problem<ReceiptCode> | null {
  if (!receipt) {
    const hint = noun === 'replay' ? ' Practice runs get none.' : '';
    return problem('NO_RECEIPT', `The ${noun} has no receipt.${hint}`);
  }
  const { keyId } = receipt;
  if (revoked.includes(keyId)) {
    return problem(
      'REVOKED_KEY',
      `The server has revoked key ${keyId}, which signed this receipt. It signs its true runs again with another: download the ${noun} anew.`,
    );
  }
  const key = keys.find((known) => known.keyId === keyId);
  if (!key) {
    return problem('UNKNOWN_KEY', `The receipt names key ${keyId}, which is not among the keys.`);
  }
  if (isSignatureOf(value, receipt, key)) return null;
  return problem(
    'BAD_SIGNATURE',
    `The receipt’s signature does not match: the ${noun} was changed after it was signed.`,
  );
}
