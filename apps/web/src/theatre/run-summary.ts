import type { Mode } from '@chaosforge/engine';

export const RUN_FIELDS = `
  id status sealed mode chapter startedAt replayUrl watchable views
  player { id name bot }
  result { score floorReached cleared }
  rejection { code actionIndex }`;

export type RunStatus = 'PLAYING' | 'QUEUED' | 'VERIFIED' | 'REJECTED' | 'FAILED' | 'DISQUALIFIED';

export function isUnderWay(status: RunStatus): boolean {
  return status === 'PLAYING' || status === 'QUEUED';
}

export interface RunSummary {
  readonly id: string;
  readonly status: RunStatus;
  readonly sealed: boolean;
  readonly watchable: boolean;
  readonly views: number;
  readonly mode: Mode;
  readonly chapter: number;
  readonly startedAt: string;
  readonly replayUrl: string | null;
  readonly player: { readonly id: string; readonly name: string; readonly bot: boolean };
  readonly result: {
    readonly score: number;
    readonly floorReached: number;
    readonly cleared: boolean;
  } | null;
  readonly rejection: {
    readonly code: 'ILLEGAL_ACTION' | 'UNFINISHED' | 'CLAIM_MISMATCH' | 'VOIDED';
    readonly actionIndex: number | null;
  } | null;
}
