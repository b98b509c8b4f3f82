import { isDeepStrictEqual } from 'node:util';
import { MODES } from '@chaosforge/engine';
import type { KeyList } from '@chaosforge/replay';
import { Failure } from '../exit.js';
import type { ApiClient } from '../remote/api-client.js';
import { describeResult } from '../result-text.js';
import { isInPeriod, type Board, type Contender } from './board.js';
import { Fault, type Row } from './mismatch.js';
import type { ShownRow } from './pages.js';
import type { Proof, Proofs } from './proofs.js';

export interface AuditContext {
  readonly api: ApiClient;
  readonly board: Board;
  readonly proofs: Proofs;
  readonly keys: KeyList;
}

/** A row, or a run that ought to be one, that holds when taken by itself. */
export interface ProvenRow extends Contender {
  readonly row: Row;
  age: number;
}

type Claim = Pick<ShownRow, 'player' | 'run'>;

export function rowOf<Rank>(
  { player, run }: Claim,
  rank: Rank,
): Omit<Row, 'rank'> & { rank: Rank } {
  return { rank, runId: run?.id ?? null, playerId: player.id, player: player.name };
}

/** Whether a run may stand on the board under this player's name, whatever the other rows are. */
export async function checkRow(
  { board, proofs, keys }: AuditContext,
  { player, run }: Claim,
): Promise<Proof | Fault> {
  if (!run) return new Fault('UNKNOWN_RUN', 'The server has no such run.');
  if (run.sealed && MODES[board.name.mode].setByDay && !board.rules.commonSecrets) {
    throw new Failure('A Daily of ruleset 1 has no replays to audit until its day has ended.');
  }
  if (run.status !== 'VERIFIED') {
    return new Fault('NOT_VERIFIED', `The run is ${run.status}, and not verified.`);
  }
  const proof = await proofs.of(run.id, keys);
  if (proof instanceof Fault) return proof;
  if (proof.playerId !== player.id) {
    return new Fault('WRONG_PLAYER', `The run is another player’s, ${proof.playerId}.`);
  }
  if (!isDeepStrictEqual({ ...run.result }, { ...proof.result })) {
    const proven = describeResult(proof.result);
    return new Fault('RESULT_MISMATCH', `The row differs from its replay, which gives: ${proven}.`);
  }
  if (player.bot !== (board.name.league === 'BOT')) {
    return new Fault('WRONG_BOARD', 'The player is of the other league.');
  }
  if (isInPeriod(board, run.submittedAt)) return proof;
  const submitted = `The run was submitted at ${String(run.submittedAt)}`;
  return new Fault('WRONG_BOARD', `${submitted}, outside this period.`);
}
