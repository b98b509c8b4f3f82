import type { Mode } from '@chaosforge/engine';

export const RUN_SUMMARY = `query RunSummary($id: ID!) {
  run(id: $id) {
    id status sealed mode chapter startedAt replayUrl
    player { id name bot }
    result { score floorReached cleared }
    rejection { code actionIndex }
  }
}`;

export interface RunSummary {
  readonly id: string;
  readonly status: 'PLAYING' | 'QUEUED' | 'VERIFIED' | 'REJECTED' | 'FAILED' | 'DISQUALIFIED';
  readonly sealed: boolean;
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
  readonly rejection: { readonly code: string; readonly actionIndex: number | null } | null;
}
