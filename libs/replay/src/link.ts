import { fromBase64url, toBase64url } from '@exodus/bytes/base64.js';
import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';
import { gzipSync } from 'fflate';
import { problem, type Problem } from './problem.js';
import { readReplay, type ReadProblem } from './read.js';
import { replayOf, type Replay } from './replay.js';

const CHECKSUM_LENGTH = 8;

/** It catches accidents. Anybody can make a link, so one proves nothing. */
function checksumOf(text: string): string {
  return bytesToHex(sha256(utf8ToBytes(text))).slice(0, CHECKSUM_LENGTH);
}

/** A replay without its receipt, as text for an address: its gzip in base64url, then a checksum. */
export function packReplay(replay: Replay): string {
  const json = JSON.stringify(replayOf(replay, replay.result));
  const text = toBase64url(gzipSync(utf8ToBytes(json), { level: 9, mtime: 0 }));
  // The checksum goes last, as chat programs drop a `-` or `_` from the end of a link.
  return text + checksumOf(text);
}

export function unpackReplay(
  packed: string,
): { ok: true; replay: Replay } | ReadProblem | Problem<'DAMAGED_LINK'> {
  const damaged = problem('DAMAGED_LINK', 'The link has been cut short or changed.');
  const text = packed.slice(0, -CHECKSUM_LENGTH);
  if (packed !== text + checksumOf(text)) return damaged;
  try {
    return readReplay(fromBase64url(text));
  } catch {
    return damaged;
  }
}
