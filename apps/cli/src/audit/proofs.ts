import type { ErrorCode } from '@chaosforge/client/errors';
import type { RunResult } from '@chaosforge/engine';
import { rewardsOf } from '@chaosforge/hub';
import { checkReplay, parseReplay, type KeyList, type Replay } from '@chaosforge/replay';
import { Failure } from '../exit.js';
import { Refusal, type ApiClient } from '../remote/api-client.js';
import { admitsResult, type Board } from './board.js';
import { Fault } from './mismatch.js';

const NO_REPLAY: readonly ErrorCode[] = ['NOT_FOUND', 'NO_REPLAY', 'SEALED'];

/** All that is kept of a replay that holds, and that counts for the board. */
export interface Proof {
  readonly playerId: string;
  readonly result: RunResult;
}

/** Downloads and verifies replays. One that holds is never asked for again. */
export class Proofs {
  private readonly proven = new Map<string, Proof>();

  constructor(
    private readonly api: ApiClient,
    private readonly board: Board,
  ) {}

  async of(runId: string, keys: KeyList): Promise<Proof | Fault> {
    const known = this.proven.get(runId);
    if (known) return known;
    const replay = await this.download(runId);
    if (replay instanceof Fault) return replay;
    const fault = faultOf(this.board, runId, replay, keys);
    if (fault) return fault;
    const proof = { playerId: replay.ticket.playerId, result: replay.result };
    this.proven.set(runId, proof);
    return proof;
  }

  private async download(runId: string): Promise<Replay | Fault> {
    try {
      const read = parseReplay(await this.api.get(`/api/runs/${encodeURIComponent(runId)}/replay`));
      if (read.ok) return read.replay;
      return new Fault(read.code, `The replay is malformed at ${read.message}`);
    } catch (error) {
      if (error instanceof Refusal && NO_REPLAY.includes(error.code)) {
        return new Fault('NO_REPLAY', `The server gives no replay. ${error.message}`);
      }
      if (!(error instanceof Failure)) throw error;
      throw new Failure(`Cannot download the replay of run ${runId}. ${error.message}`);
    }
  }
}

function faultOf(board: Board, runId: string, replay: Replay, keys: KeyList): Fault | null {
  const { ticket, result } = replay;
  const { mode, chapter, ruleset } = board.name;
  if (ticket.runId !== runId) {
    return new Fault('COPIED_RUN', `The replay is that of another run, ${ticket.runId}.`);
  }
  if (ticket.mode !== mode || ticket.chapter !== chapter || ticket.ruleset !== ruleset) {
    const played = `${ticket.mode} chapter ${ticket.chapter}, ruleset ${ticket.ruleset}`;
    return new Fault('WRONG_BOARD', `The run is of ${played}.`);
  }
  const { code, reason } = checkReplay(replay, keys.keys, { revoked: keys.revoked });
  if (code !== null) return new Fault(code, reason ?? code);
  if (!rewardsOf(board.rules, ticket, result, { firstClearOfDay: false }).ranked) {
    return new Fault('WRONG_BOARD', 'The run won too few floors to be ranked.');
  }
  return admitsResult(board, result) ? null : new Fault('WRONG_BOARD', 'The run is no clear.');
}
