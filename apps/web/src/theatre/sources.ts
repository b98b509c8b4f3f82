import {
  RACE_RECORD_BYTES_MAX,
  checkReplay,
  readReplay,
  readReplayOrRecord,
} from '@chaosforge/replay';
import type { RaceRecord, Replay } from '@chaosforge/replay';
import { DEADLINE_MS } from '../api/waits';
import type { MessageKey } from '../i18n/keys';
import { faultOf, type ReplayFault } from './replay-fault';
import { runTimelineOf, type RunTimeline } from './run-timeline';

/** Why there is nothing to play. */
export interface LoadFailure {
  readonly ok: false;
  readonly code: MessageKey<'theatre.loadFailure'>;
  /** Where in the file it is malformed, such as `actions[3].offer`. */
  readonly path?: string;
}

interface LoadedReplay {
  readonly ok: true;
  readonly runTimeline: RunTimeline;
  /** What the checks that need no server have found. Such a replay still plays as its log says. */
  readonly fault: ReplayFault | null;
}

export type Loaded = LoadedReplay | LoadFailure;

function failureOf({ code, message }: { code: LoadFailure['code']; message: string }): LoadFailure {
  return { ok: false, code, path: /is malformed at (\S+): /.exec(message)?.[1] };
}

/** Every replay comes in through here, so that all readers check alike. */
export function loadReplay(replay: Replay): Loaded {
  if (replay.ticket.common && !replay.commonSecret)
    return { ok: false, code: 'MALFORMED', path: 'commonSecret' };
  const runTimeline = runTimelineOf(replay);
  return typeof runTimeline === 'string'
    ? { ok: false, code: runTimeline }
    : { ok: true, runTimeline, fault: faultOf(replay, checkReplay(replay)) };
}

function loadBytes(bytes: ArrayBuffer): Loaded {
  const read = readReplay(new Uint8Array(bytes));
  return read.ok ? loadReplay(read.replay) : failureOf(read);
}

/** A replay, or the record of a race. */
export async function loadFile(file: Blob): Promise<Loaded | { readonly record: RaceRecord }> {
  // One byte past the limit is enough to refuse a file, however large it is.
  const bytes = await file
    .slice(0, RACE_RECORD_BYTES_MAX + 1)
    .arrayBuffer()
    .catch(() => null);
  if (!bytes) return { ok: false, code: 'UNREADABLE' };
  const read = readReplayOrRecord(new Uint8Array(bytes));
  if (read.ok) return 'record' in read ? read : loadReplay(read.replay);
  return failureOf({ ...read, code: read.code === 'NOT_A_RECORD' ? 'NOT_A_REPLAY' : read.code });
}

export function replayPathOf(runId: string): string {
  return `/api/runs/${encodeURIComponent(runId)}/replay`;
}

export async function loadRun(runId: string): Promise<Loaded> {
  let bytes: ArrayBuffer;
  try {
    const signal = AbortSignal.timeout(DEADLINE_MS);
    const response = await fetch(replayPathOf(runId), { cache: 'no-cache', signal });
    if ([400, 403, 404, 409].includes(response.status)) return { ok: false, code: 'NO_REPLAY' };
    if (!response.ok) return { ok: false, code: 'NETWORK' };
    bytes = await response.arrayBuffer();
  } catch {
    return { ok: false, code: 'NETWORK' };
  }
  return loadBytes(bytes);
}
