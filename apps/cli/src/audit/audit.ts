import { fetchKeys } from '../key-list.js';
import type { ApiClient } from '../remote/api-client.js';
import type { Board } from './board.js';
import { mismatchOf, type Mismatch, type Suspicion } from './mismatch.js';
import { Proofs } from './proofs.js';
import { surveyBoard, type Survey } from './survey.js';

/** Longer than the server keeps an answer, and then than a worker takes to rebuild a player's entries. */
const PAUSES_MS = [2_000, 5_000];

export interface AuditReport {
  readonly entries: number;
  /** The entries that no mismatch names. */
  readonly valid: number;
  readonly mismatches: readonly Mismatch[];
}

interface Listeners {
  readonly onProgress?: (share: number) => void;
  readonly onNote?: (line: string) => void;
}

/**
 * A board cannot be read at one instant, and a run that is entered or removed on the way looks like a
 * fault. But it does so in one reading only, so a mismatch is what every reading finds.
 */
export async function auditBoard(
  api: ApiClient,
  board: Board,
  { onProgress, onNote }: Listeners = {},
): Promise<AuditReport> {
  const proofs = new Proofs(api, board);
  const read = async (progress?: Listeners['onProgress']): Promise<Survey> =>
    surveyBoard({ api, board, proofs, keys: await fetchKeys(api) }, progress);

  let survey = await read(onProgress);
  let confirmed = survey.suspicions;
  for (const pauseMs of PAUSES_MS) {
    if (confirmed.length === 0) break;
    onNote?.('Something differs. Reading the board again, in case it has only changed.');
    await api.pause(pauseMs);
    const earlier = new Set(confirmed.map(identityOf));
    survey = await read();
    confirmed = survey.suspicions.filter((suspicion) => earlier.has(identityOf(suspicion)));
  }

  const report = reportOf(survey, confirmed);
  const leftOut = survey.rows - report.entries;
  if (leftOut > 0) onNote?.(`Rows left out, as they changed while being read: ${leftOut}.`);
  return report;
}

function identityOf({ fault, row, context }: Suspicion): string {
  return [fault.code, row?.playerId, row?.runId, context].join();
}

function reportOf({ proven, expectedRanks }: Survey, confirmed: readonly Suspicion[]): AuditReport {
  const named = new Set(confirmed.flatMap(({ row }) => (row && row.rank !== null ? row : [])));
  const valid = proven.filter((row) => !named.has(row)).length;
  const placeOf = ({ rank, expectedRank }: Mismatch): number => rank ?? expectedRank ?? 0;
  const mismatches = confirmed
    .map((suspicion) => mismatchOf(suspicion, expectedRanks.get(suspicion.row) ?? null))
    .sort((one, other) => placeOf(one) - placeOf(other));
  return { entries: valid + named.size, valid, mismatches };
}
