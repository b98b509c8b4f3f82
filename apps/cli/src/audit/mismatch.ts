/** Why a row does not hold: a stable code for programs, and its cause for people. */
export class Fault {
  constructor(
    readonly code: string,
    readonly reason: string,
  ) {}
}

export interface Row {
  /** As the server shows it. Null for a run that the board lacks. */
  readonly rank: number | null;
  readonly runId: string | null;
  readonly playerId: string;
  readonly player: string;
}

/** What one reading of a board found wrong. It may only be that the board changed meanwhile. */
export interface Suspicion {
  /** Null if it is of the whole board. */
  readonly row: Row | null;
  readonly fault: Fault;
  /** What else has to be unchanged for another reading to confirm it. */
  readonly context?: string;
}

export interface Mismatch {
  readonly code: string;
  readonly reason: string;
  readonly rank: number | null;
  /** On the board that the replays give. Null for a row that has no place on it. */
  readonly expectedRank: number | null;
  readonly runId: string | null;
  readonly playerId: string | null;
  readonly player: string | null;
}

export function mismatchOf({ row, fault }: Suspicion, expectedRank: number | null): Mismatch {
  const { rank = null, runId = null, playerId = null, player = null } = row ?? {};
  return { code: fault.code, reason: fault.reason, rank, expectedRank, runId, playerId, player };
}

export function describeMismatch({ code, reason, rank, runId, player }: Mismatch): string {
  const row = [rank !== null && `Rank ${rank}`, player, runId && `run ${runId}`].filter(Boolean);
  return `${row.join(', ') || 'The board'}: ${code}. ${reason}`;
}
