import { REPLAY_BYTES_MAX, readReplay } from '@chaosforge/replay';
import type { MessageKey } from '../i18n/keys';
import { reelOf } from './reel';
import type { Reel } from './reel';

/** Why there is nothing to play. `code` has a message; `detail` is the reader's own, in English. */
export interface Mishap {
  readonly ok: false;
  readonly code: MessageKey<'theatre.mishap'>;
  readonly detail?: string;
}

export type Loaded = { readonly ok: true; readonly reel: Reel } | Mishap;

const TIMEOUT_MS = 15_000;

function loadBytes(bytes: ArrayBuffer): Loaded {
  const read = readReplay(new Uint8Array(bytes));
  if (!read.ok) {
    return {
      ok: false,
      code: read.code,
      detail: read.code === 'MALFORMED' ? read.message : undefined,
    };
  }
  const reel = reelOf(read.replay);
  return typeof reel === 'string' ? { ok: false, code: reel } : { ok: true, reel };
}

export async function loadFile(file: Blob): Promise<Loaded> {
  // One byte past the limit is enough to refuse a file, however large it is.
  const bytes = await file
    .slice(0, REPLAY_BYTES_MAX + 1)
    .arrayBuffer()
    .catch(() => null);
  return bytes ? loadBytes(bytes) : { ok: false, code: 'UNREADABLE' };
}

export function replayPathOf(runId: string): string {
  return `/api/runs/${encodeURIComponent(runId)}/replay`;
}

export async function loadRun(runId: string): Promise<Loaded> {
  let bytes: ArrayBuffer;
  try {
    const response = await fetch(replayPathOf(runId), { signal: AbortSignal.timeout(TIMEOUT_MS) });
    if ([400, 403, 404, 409].includes(response.status)) return { ok: false, code: 'NO_REPLAY' };
    if (!response.ok) return { ok: false, code: 'NETWORK' };
    bytes = await response.arrayBuffer();
  } catch {
    return { ok: false, code: 'NETWORK' };
  }
  return loadBytes(bytes);
}
