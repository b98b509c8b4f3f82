import type { Ruleset } from '@chaosforge/engine';
import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, hexToBytes, randomBytes, utf8ToBytes } from '@noble/hashes/utils.js';
import { foldText } from './typed-text.js';

// Secrets, commitments and keys are all 32 bytes, written as lower-case hex.

export function newSecret(): string {
  return bytesToHex(randomBytes(32));
}

export function commitmentOf(secret: string): string {
  return bytesToHex(sha256(hexToBytes(secret)));
}

/** A secret that follows from exactly this text. For what a person typed, use `secretFromSeed`. */
export function secretFromText(text: string): string {
  return bytesToHex(sha256(utf8ToBytes(`chaosforge:seed:${text}`)));
}

/** The one spelling of all those that a ruleset takes for the same seed. */
export function foldSeed(rules: Ruleset, seed: string): string {
  // Lower case comes first, as a few capitals, such as ẞ, are not the capital of their small letter.
  const folded = rules.foldsSeeds ? foldText(seed).toLowerCase().toUpperCase() : seed;
  return folded.normalize('NFC');
}

/** The secret of a Practice run. */
export function secretFromSeed(rules: Ruleset, seed: string): string {
  return secretFromText(foldSeed(rules, seed));
}
