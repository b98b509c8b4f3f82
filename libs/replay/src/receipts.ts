import { ed25519 } from '@noble/curves/ed25519.js';
import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, hexToBytes, utf8ToBytes } from '@noble/hashes/utils.js';
import canonicalize from 'canonicalize';
import type { PublicKey, Receipt, Replay } from './replay.js';

const KEY_ID_BYTES = 8;

export function publicKeyOf(privateKey: string): PublicKey {
  const bytes = ed25519.getPublicKey(hexToBytes(privateKey));
  const keyId = bytesToHex(sha256(bytes).subarray(0, KEY_ID_BYTES));
  return { keyId, algorithm: 'Ed25519', publicKey: bytesToHex(bytes) };
}

/** What a receipt signs: the replay without its receipt, as RFC 8785 writes it. */
export function signedBytes(replay: Replay): Uint8Array {
  const { format, ticket, secret, commonSecret, actions, result } = replay;
  return utf8ToBytes(canonicalize({ format, ticket, secret, commonSecret, actions, result }) ?? '');
}

export function signReplay(replay: Replay, privateKey: string): Receipt {
  const signature = bytesToHex(ed25519.sign(signedBytes(replay), hexToBytes(privateKey)));
  return { keyId: publicKeyOf(privateKey).keyId, signature };
}

export function isSignedBy(
  replay: Replay,
  { signature }: Receipt,
  { publicKey }: PublicKey,
): boolean {
  return ed25519.verify(hexToBytes(signature), signedBytes(replay), hexToBytes(publicKey), {
    zip215: false,
  });
}
