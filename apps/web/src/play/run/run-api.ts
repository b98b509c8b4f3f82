import type { Action, Mode, RunResult, Ticket } from '@chaosforge/engine';
import { ApiError, request } from '@/api/request';
import { subscribe } from '@/api/subscribe';
import type { CommittedLog } from './progress';

export type RunStatus = 'PLAYING' | 'QUEUED' | 'VERIFIED' | 'REJECTED' | 'FAILED' | 'DISQUALIFIED';

/** Where a run stands with the server. */
export interface Report {
  readonly status: RunStatus;
  readonly keys: readonly string[];
  readonly sealed: boolean;
  readonly expired: boolean;
  readonly result: RunResult | null;
  readonly rejection: { readonly code: string; readonly message: string } | null;
  readonly rewards: {
    readonly meritXp: number;
    readonly sigils: number;
    readonly ochl: number;
    readonly seals: readonly number[];
    readonly ranked: boolean;
  } | null;
}

export interface OpenRun extends CommittedLog {
  readonly ticket: Ticket;
}

const OPEN_RUN = 'query OpenRun { me { openRun { ticket actions keys } } }';

interface OpenRunData {
  readonly me: { readonly openRun: OpenRun | null } | null;
}

const REPORT = `status keys sealed expired
  result { score meritXp floorReached ochlRemaining cleared battleTicks }
  rejection { code message }
  rewards { meritXp sigils ochl seals ranked }`;

const BATCH = '$runId: ID!, $from: Int!, $actions: [JSON!]!';
const BATCH_ARGUMENTS = 'runId: $runId, from: $from, actions: $actions';

/** The sealed-draw protocol. Every call but `start` may be repeated. */
export const runApi = {
  async start(mode: Mode, chapter: number, setup: unknown): Promise<OpenRun> {
    const { startRun } = await request<{ startRun: { run: OpenRun } }>(
      `mutation StartRun($mode: Mode!, $chapter: Int!, $setup: JSON) {
        startRun(mode: $mode, chapter: $chapter, setup: $setup) { run { ticket actions keys } }
      }`,
      { mode, chapter, setup },
    );
    return startRun.run;
  },

  async openRun(): Promise<OpenRun | null> {
    const { me } = await request<OpenRunData>(OPEN_RUN);
    return me?.openRun ?? null;
  },

  async advance(runId: string, from: number, actions: readonly Action[]): Promise<string> {
    const { advanceRun } = await request<{ advanceRun: { key: string } }>(
      `mutation AdvanceRun(${BATCH}) { advanceRun(${BATCH_ARGUMENTS}) { key } }`,
      { runId, from, actions },
    );
    return advanceRun.key;
  },

  /** It sends no claim, so that a stale tab cannot cost the player a run. */
  async submit(runId: string, from: number, actions: readonly Action[]): Promise<Report> {
    const { submitRun } = await request<{ submitRun: Report }>(
      `mutation SubmitRun(${BATCH}) { submitRun(${BATCH_ARGUMENTS}) { ${REPORT} } }`,
      { runId, from, actions },
    );
    return submitRun;
  },

  async read(id: string): Promise<Report & CommittedLog> {
    const { run } = await request<{ run: (Report & CommittedLog) | null }>(
      `query ReadRun($id: ID!) { run(id: $id) { actions ${REPORT} } }`,
      { id },
    );
    if (run?.keys.length) return run;
    // Only its own player is shown the log of a sealed or hidden run.
    const code = run ? 'FORBIDDEN' : 'NOT_FOUND';
    throw new ApiError(code, `The run ${id} cannot be read.`);
  },

  watch(id: string, hear: (report: Report) => void): () => void {
    return subscribe<{ runUpdated: Report }>(
      `subscription WatchRun($id: ID!) { runUpdated(id: $id) { ${REPORT} } }`,
      { id },
      { next: ({ runUpdated }) => hear(runUpdated) },
    );
  },
};

export type RunApi = typeof runApi;
