import type { RunLog } from '@chaosforge/client';
import { ApiError } from '@chaosforge/client/errors';
import { CommitRace, ReadRaceRun } from '@chaosforge/client/races';
import { AdvanceRun } from '@chaosforge/client/runs';
import type { Action } from '@chaosforge/engine';
import { request } from '@/api/request';

/** Each of these may be repeated. `from` is where the actions go in the log. */
export interface RaceRunApi {
  read(runId: string): Promise<RunLog>;
  reroll(runId: string, from: number, actions: readonly Action[]): Promise<string>;
  commit(raceId: string, from: number, actions: readonly Action[]): Promise<void>;
}

/** The site's usual wait is a whole blessing phase. A request that hangs is sent again sooner. */
const REPLY_MS_MAX = 5_000;
/** A browser lets a request outlive its page only if it is small. */
const KEEPALIVE_BYTES_MAX = 32_000;

const soon = (): { signal: AbortSignal } => ({ signal: AbortSignal.timeout(REPLY_MS_MAX) });

export const raceRunApi: RaceRunApi = {
  async read(id) {
    const { run } = await request(ReadRaceRun, { id }, soon());
    if (!run?.ticket) throw new ApiError('NOT_FOUND', `The run ${id} cannot be read.`);
    return { ...run, ticket: run.ticket };
  },

  async reroll(runId, from, actions) {
    return (await request(AdvanceRun, { runId, from, actions }, soon())).advanceRun.key;
  },

  async commit(id, from, actions) {
    const keepalive = JSON.stringify(actions).length < KEEPALIVE_BYTES_MAX;
    await request(CommitRace, { id, from, actions }, { ...soon(), keepalive });
  },
};
