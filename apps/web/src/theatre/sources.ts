import { REPLAY_BYTES_MAX, readReplay } from '@chaosforge/replay';
import { DEADLINE_MS } from '../api/waits';
import type { MessageKey } from '../i18n/keys';
import { runTimelineOf, type RunTimeline } from './run-timeline';

/** Why there is nothing to play. `detail` is the replay parser's message, in English. */
export interface LoadFailure {
  readonly ok: false;
  readonly code: MessageKey<'theatre.loadFailure'>;
  readonly detail?: string;
}

export type Loaded = { readonly ok: true; readonly runTimeline: RunTimeline } | LoadFailure;

function loadBytes(bytes: ArrayBuffer): Loaded {
  const read = readReplay(new Uint8Array(bytes));
  if (!read.ok) {
    return {
      ok: false,
      code: read.code,
      detail: read.code === 'MALFORMED' ? read.message : undefined,
    };
  }
  const runTimeline = runTimelineOf(read.replay);
  return typeof runTimeline === 'string'
    ? { ok: false, code: runTimeline }
    : { ok: true, runTimeline };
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
    const response = await fetch(replayPathOf(runId), { signal: AbortSignal.timeout(DEADLINE_MS) });
    if ([400, 403, 404, 409].includes(response.status)) return { ok: false, code: 'NO_REPLAY' };
    if (!response.ok) return { ok: false, code: 'NETWORK' };
    bytes = await response.arrayBuffer();
  } catch {
    return { ok: false, code: 'NETWORK' };
  }
  return loadBytes(bytes);
}
