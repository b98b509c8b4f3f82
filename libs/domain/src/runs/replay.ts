import type { RunResult } from '@chaosforge/engine';
import { REPLAY_FORMAT, type Replay } from '@chaosforge/replay';
import type { RunWithLog } from './runs.js';

/** What the worker signs and the API serves. Both build it here, or receipts would not match. */
export function unsignedReplay(
  { ticket, secret, actions }: Pick<RunWithLog, 'ticket' | 'secret' | 'actions'>,
  result: RunResult,
): Replay {
  return { format: REPLAY_FORMAT, ticket, secret, actions, result };
}
