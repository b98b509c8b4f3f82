import type { Refusal, RunResult } from '@chaosforge/engine';
import { simulate, type Replay, type ReplayVerdict } from '@chaosforge/replay';

type Code = NonNullable<ReplayVerdict['code']>;

/** Why a replay does not hold, in parts that any language can put into words. */
export type ReplayFault =
  | { readonly code: 'ILLEGAL_ACTION'; readonly index: number; readonly refusal: Refusal }
  | {
      readonly code: 'RESULT_MISMATCH';
      readonly field: keyof RunResult;
      readonly stated: number;
      readonly real: number;
    }
  | { readonly code: Exclude<Code, 'ILLEGAL_ACTION' | 'RESULT_MISMATCH' | 'CLAIM_MISMATCH'> };

function illegalActionIn(replay: Replay): ReplayFault {
  const played = simulate(replay, replay.actions);
  if (played.ok || played.actionIndex === null || played.refusal === null)
    throw new RangeError('The log has no illegal action.');
  return { code: 'ILLEGAL_ACTION', index: played.actionIndex, refusal: played.refusal };
}

function mismatchOf(stated: RunResult, real: RunResult): ReplayFault {
  const fields = Object.keys(real) as (keyof RunResult)[];
  const field = fields.find((name) => stated[name] !== real[name]) ?? 'score';
  return {
    code: 'RESULT_MISMATCH',
    field,
    stated: Number(stated[field]),
    real: Number(real[field]),
  };
}

/** The first check that failed in a verdict on this replay, or null if none did. */
export function faultOf(replay: Replay, { code, result }: ReplayVerdict): ReplayFault | null {
  if (code === 'ILLEGAL_ACTION') return illegalActionIn(replay);
  if (code === 'RESULT_MISMATCH' || code === 'CLAIM_MISMATCH')
    return mismatchOf(replay.result, result ?? replay.result);
  return code && { code };
}
